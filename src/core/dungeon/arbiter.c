#include "dungeon/arbiter.h"

#include "dungeon/traits.h"

const char *sw_arbiter_column(int column)
{
    static const char *const names[SW_COLUMNS] = {
        "monster", "player",  "pathfinder",   "flinching", "shoving",
        "flying",  "leaping", "high leaping", "sliding",   "flying blind"};
    return column >= 0 && column < SW_COLUMNS ? names[column] : NULL;
}

sw_cell_words sw_arbiter_cell(sw_class resident, int column)
{
    static const char *const names[SW_ENTRY_ACTIONS] = {
        "",     "attack", "take",  "open",  "search", "pull",  "hurt",  "hurt if up", "announce",
        "open", "fall",   "break", "shove", "snare",  "press", "tread", "greet"};
    if (!sw_class_name(resident) || !sw_arbiter_column(column))
        return (sw_cell_words){false, ""};
    const sw_ruling ruling = sw_classes[resident].cells[column];
    return (sw_cell_words){ruling.verdict == SW_ACCEPT, names[ruling.action]};
}

sw_column sw_walking_column(const sw_world *world, const sw_object *creature)
{
    if (sw_is(creature, SW_PLAYER))
        return SW_AS_PLAYER;
    if (sw_is(creature, SW_PATHFINDER))
        return SW_AS_PATHFINDER;
    return sw_has(world, creature, SW_FLIES) ? SW_AS_FLYING : SW_AS_MONSTER;
}

sw_column sw_blind_column(const sw_world *world, const sw_object *creature)
{
    if (sw_is(creature, SW_PLAYER))
        return SW_AS_SLIDING;
    return sw_has(world, creature, SW_FLIES) ? SW_AS_FLYING_BLIND : SW_AS_FLINCHING;
}

sw_object *sw_refuser(const sw_world *world, sw_point at, sw_column mover)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_arbitrate(resident->kind->class_, mover).verdict != SW_ACCEPT)
            return resident;
    return NULL;
}

bool sw_admits(const sw_world *world, sw_point at, sw_column mover)
{
    return sw_is_floor(world->plan, at) && !sw_refuser(world, at, mover);
}
