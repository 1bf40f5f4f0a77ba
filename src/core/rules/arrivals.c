#include "rules/arrivals.h"

#include <limits.h>

#include "dungeon/sight.h"
#include "rules/bare_floor.h"
#include "rules/monster.h"

/* They arrive outside the usual ring, so that she has a turn in which to react. */
enum { LEAST_DISTANCE = 4 };

/* A tile in her sight is best, and then the nearest to the entrance. */
static bool find_place(const sw_world *world, int room, sw_point entrance, sw_point *place)
{
    int least = INT_MAX;
    SW_EACH_POINT (at, world->plan->rooms[room].area) {
        const int shortfall = sw_max(0, LEAST_DISTANCE - sw_distance(at, sw_player_at(world)));
        const int cost = sw_distance(at, entrance) + shortfall * 2 * SW_GRID_SIZE;
        if (cost >= least || sw_room_at(world->plan, at) != room || !sw_is_bare(world, at))
            continue;
        const int in_all = cost + (sw_is_lit(world, at) ? 0 : SW_GRID_SIZE);
        if (in_all < least) {
            least = in_all;
            *place = at;
        }
    }
    return least < INT_MAX;
}

void sw_call_up_reserve(sw_world *world, int room, int threat)
{
    sw_reserves *reserves = &world->progress.fights[room].reserves;
    sw_point at;
    /* In an imagined world the kinds are unknown, and one who comes can do nothing this turn. */
    if (!reserves->count || !reserves->kinds[0] || threat >= reserves->threat ||
        sw_player_room(world) != room)
        return;
    const sw_kind *kind = reserves->kinds[--reserves->count];
    reserves->kinds[reserves->count] = NULL;
    sw_object *monster =
        find_place(world, room, reserves->entrance, &at) ? sw_spawn(world, kind, at) : NULL;
    if (!monster)
        return;
    monster->fight_id = room + 1;
    monster->mind.habit = SW_LINGERS;
    monster->mind.pursuit = SW_PURSUIT;
    monster->mind.paused = true;
    sw_publish(world, SW_EVENT_JOINED, monster, NULL, reserves->count);
}
