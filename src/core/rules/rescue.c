#include "rules/rescue.h"

#include "dungeon/reachability.h"
#include "dungeon/terrain.h"
#include "rules/move.h"

static bool can_walk_back(const sw_world *world)
{
    const sw_traveller her = {{sw_player(world), SW_AS_PLAYER, sw_overlook_temporary}, NULL};
    sw_walk walk;
    for (int number = 0; number < SW_WALKS; number++)
        if (sw_would_walk(world, her, sw_player_at(world), number, &walk) &&
            sw_same_point(walk.end, world->now.started_at))
            return true;
    return sw_same_point(sw_player_at(world), world->now.started_at);
}

static bool is_harmless(const sw_world *world, sw_point at)
{
    const sw_passage entry =
        sw_ask_entry(world, sw_walker(world, sw_player(world)), at, SW_NO_DIRECTION);
    return entry.result == SW_ENTERED && !sw_resident(world, at, SW_SPIKES) &&
           !sw_terrain_at(world, at, SW_BURNS);
}

/* Finds the free tile nearest to where she started from which she can reach all of `wanted`. */
static bool find_place(const sw_world *world, sw_access wanted, sw_point *place)
{
    const sw_point start = world->now.started_at;
    for (int distance = 0; distance <= SW_LIGHT_RADIUS; distance++) {
        SW_EACH_POINT (at, sw_rect_around(start, distance)) {
            *place = at;
            if (sw_distance(at, start) == distance && is_harmless(world, at) &&
                !sw_is_access_lost(wanted, sw_access_from(world, at)))
                return true;
        }
    }
    return false;
}

/* Does nothing in an imagined world, which knows too little of the level to tell, or in an etude,
 * which she may undo. */
void sw_rescue(sw_world *world)
{
    if (sw_is_imagined(world) || sw_is_etude(world->plan) || can_walk_back(world))
        return;
    const sw_access before = sw_access_from(world, world->now.started_at);
    sw_point place;
    if (!sw_is_access_lost(before, sw_access_from(world, sw_player_at(world))) ||
        !find_place(world, before, &place))
        return;
    sw_publish(world, SW_EVENT_RESCUED, NULL, sw_player(world), 0);
    sw_enter_as(world, sw_player(world), SW_AS_SLIDING, place, SW_NO_DIRECTION);
}
