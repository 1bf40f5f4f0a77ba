#include "rules/offers.h"

#include "content/combination.h"
#include "dungeon/kind_pick.h"
#include "rules/pack.h"

/* These random streams are of a seed mixed with the level's id, so no level uses them. */
enum { STOCK_STREAM = 1, CHEST_STREAM = 1 << 30 };

const sw_kind *sw_partner_of(const sw_world *world, const sw_kind *kind, int index)
{
    for (int i = 0; i < world->content->kind_count; i++) {
        const sw_kind *hers = &world->content->kinds[i];
        if ((hers == sw_player(world)->kind || (world->run.pack[i] && hers->slot)) &&
            sw_kinds_combine(kind, hers) && index-- == 0)
            return hers;
    }
    return NULL;
}

/* Whether some part of it needs a leap, and she never leaps. */
static bool is_wasted_on(const sw_kind *princess, const sw_kind *kind)
{
    bool needs_leaps = kind->extra_leaps > 0 || sw_kind_has(kind, SW_HIGH_LEAP);
    for (int i = 0; i < kind->reactions.count; i++) {
        const sw_reaction *reaction = &kind->reactions.items[i];
        needs_leaps |= reaction->trigger == SW_ON_TAKE_OFF || reaction->trigger == SW_ON_LANDING ||
                       sw_effect_has(&reaction->effect, SW_REGAIN_LEAP);
    }
    return needs_leaps && sw_never_leaps(princess);
}

static bool could_want(const sw_world *world, const sw_kind *kind)
{
    return !sw_owns_a_form_of(world->content, &world->run, kind) &&
           !is_wasted_on(sw_player(world)->kind, kind);
}

typedef struct draw {
    const sw_world *world;
    sw_random random;
    const sw_kind *barred[2 * SW_STOCK_SIZE];
    sw_slot_sort sort;
    bool must_combine; /* with something that she has */
} draw;

static draw start_draw(const sw_world *world, uint32_t stream)
{
    return (draw){world, .random = sw_random_stream(
                             world->run.seed ^ (uint64_t)world->run.level << 32, stream)};
}

static bool may_draw(const sw_kind *kind, const void *context)
{
    const draw *d = context;
    if (!kind->treasure || kind->class_ != SW_LOOT || kind->slot != d->sort)
        return false;
    for (int i = 0; i < SW_COUNT(d->barred); i++)
        if (d->barred[i] == kind)
            return false;
    return could_want(d->world, kind) && (!d->must_combine || sw_partner_of(d->world, kind, 0));
}

static const sw_kind *draw_treasure(draw *d, sw_slot_sort sort, bool must_combine)
{
    d->sort = sort;
    d->must_combine = must_combine;
    return sw_pick_kind(d->world, &d->random, may_draw, d);
}

/* Two regalia and a tool. In half of all stocks, the first is picked to combine with what she has.
 */
void sw_draw_stock(sw_world *world)
{
    static const sw_slot_sort sorts[SW_STOCK_SIZE] = {SW_REGALIA, SW_REGALIA, SW_TOOL_SLOT};
    sw_stock *stock = &world->run.stock;
    draw d = start_draw(world, STOCK_STREAM + (uint32_t)stock->restocked);
    for (int i = 0; i < SW_STOCK_SIZE; i++)
        d.barred[SW_STOCK_SIZE + i] = stock->kinds[i];
    for (int i = 0; i < SW_STOCK_SIZE; i++) {
        const sw_kind *match =
            i == 0 && sw_one_in(&d.random, 2) ? draw_treasure(&d, sorts[i], true) : NULL;
        d.barred[i] = stock->kinds[i] = match ? match : draw_treasure(&d, sorts[i], false);
    }
}

void sw_replace_owned_offers(const sw_world *world, sw_object *chest)
{
    draw d = start_draw(world, CHEST_STREAM + (uint32_t)sw_grid_index(sw_where(world, chest)));
    for (int i = 0; i < SW_COUNT(chest->offers); i++) {
        d.barred[0] = chest->offers[1 - i];
        const sw_kind *other = chest->offers[i] && !could_want(world, chest->offers[i])
                                   ? draw_treasure(&d, chest->offers[i]->slot, false)
                                   : NULL;
        chest->offers[i] = other ? other : chest->offers[i];
    }
}
