#include "dungeon/reachability.h"

bool sw_overlook_temporary(const sw_world *world, const sw_object *resident, sw_column column)
{
    return sw_overlook_creatures(world, resident, column) || resident->mimic ||
           sw_is(resident, SW_GATE) || resident->timer;
}

static bool unbars(const sw_object *object)
{
    return sw_is(object, SW_MONSTER) ? sw_kind_unbars(object->kind)
                                     : sw_kind_has(object->kind, SW_VITAL) &&
                                           sw_effect_has(&object->kind->effect, SW_UNBAR);
}

sw_access sw_access_from(const sw_world *world, sw_point start)
{
    const sw_traveller her = {{sw_player(world), SW_AS_PLAYER, sw_overlook_temporary}, NULL};
    sw_access access = {0};
    sw_distances distances;
    sw_flood(&distances, world, her, start);
    SW_EACH_OBJECT (object, &world->objects) {
        const sw_point at = sw_where(world, object);
        access.way_down |=
            sw_is(object, SW_WAY_DOWN) && sw_turns_to(&distances, at) != SW_UNREACHED;
        access.unbarring |= unbars(object) && distances.crossed[sw_grid_index(at)];
    }
    return access;
}

bool sw_is_access_lost(sw_access before, sw_access after)
{
    return (before.way_down && !after.way_down) || (before.unbarring && !after.unbarring);
}

bool sw_can_step(const sw_world *world)
{
    const sw_mover her = {sw_player(world), SW_AS_PLAYER, sw_overlook_creatures};
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_ask_entry(world, her, sw_step(sw_player_at(world), way), way).result == SW_ENTERED)
            return true;
    return false;
}
