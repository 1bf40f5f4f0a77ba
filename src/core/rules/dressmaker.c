#include "rules/dressmaker.h"

#include "rules/effect.h"
#include "rules/pack.h"

/* The item of hers that this would take the place of, or NULL. */
static const sw_kind *replaced_by(const sw_run *run, const sw_kind *kind)
{
    const sw_kind *plain = sw_kind_improves(kind);
    return plain && run->pack[plain->index] ? plain : NULL;
}

static bool is_sellable(const sw_world *world, const sw_kind *kind)
{
    return kind && kind->class_ == SW_LOOT && !sw_owns_a_form_of(world->content, &world->run, kind);
}

const sw_kind *sw_ware_of(const sw_world *world, const sw_kind *dressmaker, int index)
{
    const sw_kind *kind;
    for (int i = 0; i < SW_STOCK_SIZE; i++)
        if (is_sellable(world, world->run.stock.kinds[i]) && index-- == 0)
            return world->run.stock.kinds[i];
    for (int i = 0; (kind = sw_content_kind(world->content, i)) != NULL; i++)
        if (kind->class_ == SW_LOOT && replaced_by(&world->run, kind) && !world->run.pack[i] &&
            index-- == 0)
            return kind;
    for (int i = 0; i < dressmaker->sells.count; i++)
        if (is_sellable(world, dressmaker->sells.items[i].kind) && index-- == 0)
            return dressmaker->sells.items[i].kind;
    return NULL;
}

/* All tools count as one for the markup, and so do all regalia. */
int sw_price_of(const sw_world *world, const sw_kind *ware)
{
    int bought = 0;
    for (int i = 0; i < world->content->kind_count; i++)
        if (i == ware->index || (ware->slot && world->content->kinds[i].slot == ware->slot))
            bought += world->run.bought[i];
    return ware->price + ware->markup * bought;
}

sw_phrase sw_refuse_ware(const sw_world *world, const sw_kind *ware)
{
    if (!ware->slot && !ware->packed && !sw_is_of_use(world, &ware->effect))
        return SW_SAY_NOT_NEEDED;
    if (sw_price_of(world, ware) > sw_purse(&world->run))
        return SW_SAY_TOO_DEAR;
    return replaced_by(&world->run, ware) || sw_has_room_for(world->content, &world->run, ware)
               ? SW_SAY_NOTHING
               : SW_SAY_NO_FREE_SLOT;
}

sw_phrase sw_refuse_purchase(const sw_world *world, const sw_kind *kind)
{
    const sw_kind *ware;
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_object *dressmaker =
            sw_resident(world, sw_step(sw_player_at(world), way), SW_DRESSMAKER);
        for (int i = 0; dressmaker && (ware = sw_ware_of(world, dressmaker->kind, i)) != NULL; i++)
            if (ware == kind)
                return sw_refuse_ware(world, ware);
    }
    return SW_SAY_NOT_FOR_SALE;
}

void sw_buy(sw_world *world, const sw_kind *ware)
{
    sw_run *run = &world->run;
    const sw_kind *replaced = replaced_by(run, ware);
    const int price = sw_price_of(world, ware);
    run->spent += price;
    run->bought[ware->index] = (uint8_t)sw_min(run->bought[ware->index] + 1, UINT8_MAX);
    for (int i = 0; i < SW_STOCK_SIZE; i++)
        if (run->stock.kinds[i] == ware)
            run->stock.kinds[i] = NULL;
    if (replaced)
        run->pack[replaced->index] = 0;
    sw_bus_publish(world->bus, (sw_event){SW_EVENT_BOUGHT,
                                          sw_party_of(sw_player(world)),
                                          {.kind = ware},
                                          sw_player_at(world),
                                          .amount = price});
    if (ware->slot || ware->packed)
        sw_receive(world, ware);
    else
        sw_apply(world, ware, sw_player(world));
}
