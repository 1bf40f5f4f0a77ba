#include "levels/bar_warnings.h"

#include "content/warnings.h"
#include "dungeon/traits.h"
#include "levels/proof.h"

static bool does_itself(const sw_kind *monster, sw_verb verb)
{
    bool does = sw_effect_has(&monster->at_zero, verb);
    for (int i = 0; i < monster->reactions.count; i++)
        does |= sw_effect_has(&monster->reactions.items[i].effect, verb);
    return does;
}

static bool is_key_to_bars(const sw_kind *loot)
{
    return loot && loot->class_ == SW_LOOT && sw_effect_has(&loot->effect, SW_UNBAR);
}

/* Only a monster's last form dies. */
static const sw_kind *last_form(const sw_kind *kind)
{
    while (kind->class_ == SW_MONSTER && kind->followed_by)
        kind = kind->followed_by;
    return kind;
}

/* How a monster could leave the way down barred, as words to follow its name; or NULL. */
static const char *way_to_fail(const sw_kind *monster, const sw_kind *holds, bool sealed)
{
    const bool drops_key = !sealed && is_key_to_bars(holds);
    if (monster->followed_by && !sw_kind_unbars(last_form(monster)))
        return "is followed by a monster that unbars nothing";
    if (monster->lasts)
        return "can go without dying, since it has a 'lasts'";
    if (monster->gait)
        return "never dies, since it has a gait";
    if (does_itself(monster, SW_STEAL) && !(holds && sw_kind_has(holds, SW_VITAL)))
        return "can go without dying, since it leaves with what it steals";
    if (sw_kind_has(monster, SW_ALLY) && !drops_key)
        return "can go without dying, since an ally only swoons";
    if (!sw_effect_has(&monster->at_death, SW_UNBAR) && holds && holds->lasts)
        return "drops loot that does not last";
    return NULL;
}

static const sw_section *section_of(const sw_content *content, const sw_kind *kind)
{
    return kind ? sw_checked_section(content, sw_class_name(kind->class_), kind->id.text) : NULL;
}

static const sw_section *find_blame(const sw_content *content, const sw_kind *keeper,
                                    const sw_section *depth)
{
    const sw_section *changed = section_of(content, keeper);
    changed = changed ? changed : section_of(content, keeper->holds);
    return changed ? changed : depth;
}

bool sw_check_keeper(const sw_content *content, const sw_depth *depth, const sw_section *section,
                     sw_errors *warnings)
{
    const sw_kind *keeper = depth->keeper;
    const sw_kind *way = depth->way_down ? depth->way_down : sw_usual_kind(content, SW_WAY_DOWN);
    const bool sealed = sw_kind_has(way, SW_SEALED);
    const char *flaw = way_to_fail(keeper, keeper->holds, sealed);
    if (!sw_kind_unbars(keeper))
        flaw = "has no 'at-death = unbar' and holds no vital loot that unbars, so it bars nothing";
    else if (sealed && !sw_effect_has(&last_form(keeper)->at_death, SW_UNBAR))
        flaw = "cannot open a sealed way down with loot; it needs 'at-death = unbar'";
    if (flaw)
        sw_warn_at(find_blame(content, keeper, section), warnings,
                   "at depth %s, the keeper '%s' %s", section->name, keeper->id.text, flaw);
    return !flaw;
}

static bool can_unbar(const sw_world *world, const sw_object *object, bool sealed)
{
    const sw_kind *kind = object->kind;
    if (kind->gait && sw_is_herding_errand(world->plan->errand))
        return true;
    if (sw_is(object, SW_MONSTER) && sw_effect_has(&last_form(kind)->at_death, SW_UNBAR))
        return true;
    return !sealed && (sw_effect_has(&kind->effect, SW_UNBAR) || does_itself(kind, SW_UNBAR) ||
                       is_key_to_bars(object->holds));
}

/* A chest or decor is emptied from the next tile. */
static bool is_in_reach(const sw_world *world, const sw_distances *distances,
                        const sw_object *object)
{
    const sw_point at = sw_where(world, object);
    bool reached = distances->crossed[sw_grid_index(at)];
    for (sw_direction way = 0; way <= SW_WEST && !sw_is(object, SW_LOOT); way++)
        reached |= sw_on_grid(sw_step(at, way)) &&
                   sw_turns_to(distances, sw_step(at, way)) != SW_UNREACHED;
    return reached;
}

void sw_check_bars(const sw_world *world, const sw_section *heading, sw_errors *warnings)
{
    bool barred = false;
    bool sealed = true;
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN) {
        barred |= way->state == SW_BARRED;
        sealed &= sw_has(world, way, SW_SEALED);
    }
    if (!barred)
        return;
    sw_distances distances;
    sw_flood_loosely(&distances, world, sw_player_at(world));
    const sw_object *unsure = NULL;
    SW_EACH_OBJECT (object, &world->objects) {
        /* A monster behind railings may still be killed from afar, or by a lever. */
        const bool dies_to_unbar = sw_effect_has(&object->kind->at_death, SW_UNBAR);
        if (!can_unbar(world, object, sealed) ||
            (!dies_to_unbar && !is_in_reach(world, &distances, object)))
            continue;
        if (!sw_is(object, SW_MONSTER) || (object->kind->gait && world->plan->errand) ||
            !way_to_fail(object->kind, object->holds, sealed))
            return;
        unsure = object;
    }
    if (unsure)
        sw_warn_at(heading, warnings, "the way down is barred, and its keeper '%s' %s",
                   unsure->kind->id.text, way_to_fail(unsure->kind, unsure->holds, sealed));
    else
        sw_warn_at(heading, warnings,
                   "the way down is barred, and nothing that she can reach unbars it%s",
                   sealed ? "; a sealed one needs a monster with 'at-death = unbar'" : "");
}
