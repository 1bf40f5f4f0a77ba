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

/* Where each walk from a tile ends, or -1. */
typedef struct exits {
    int16_t ends[SW_WALKS];
} exits;

static exits exits_of(const sw_world *world, sw_traveller traveller, sw_point from)
{
    exits found;
    sw_walk walk;
    for (int number = 0; number < SW_WALKS; number++)
        found.ends[number] =
            (int16_t)(sw_would_walk(world, traveller, from, number, &walk) ? sw_grid_index(walk.end)
                                                                           : -1);
    return found;
}

static bool leads_to(const exits *from, const bool *tiles)
{
    for (int number = 0; number < SW_WALKS; number++)
        if (from->ends[number] >= 0 && tiles[from->ends[number]])
            return true;
    return false;
}

/* Terrain makes some moves one-way, so this works back from the ways down until nothing changes. */
bool sw_find_dead_end(const sw_world *world, sw_traveller back, sw_point *dead_end)
{
    sw_distances reach;
    int16_t doubtful[SW_GRID_SIZE];
    exits ways[SW_GRID_SIZE];
    bool has_way_out[SW_GRID_SIZE] = {false};
    int count = 0;
    sw_flood(&reach, world, (sw_traveller){back.mover, NULL}, sw_player_at(world));
    SW_EACH_POINT (at, sw_plan_area(world->plan)) {
        has_way_out[sw_grid_index(at)] = sw_resident(world, at, SW_WAY_DOWN) != NULL;
        if (sw_turns_to(&reach, at) == SW_UNREACHED || has_way_out[sw_grid_index(at)])
            continue;
        ways[sw_grid_index(at)] = exits_of(world, back, at);
        doubtful[count++] = (int16_t)sw_grid_index(at);
    }
    for (int before = -1; count != before;) {
        before = count;
        count = 0;
        for (int i = 0; i < before; i++) {
            has_way_out[doubtful[i]] = leads_to(&ways[doubtful[i]], has_way_out);
            if (!has_way_out[doubtful[i]])
                doubtful[count++] = doubtful[i];
        }
    }
    if (count > 0)
        *dead_end = sw_grid_point(doubtful[0]);
    return count > 0;
}
