#include "player/one_way.h"

#include "dungeon/reachability.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"

static bool collapses(const sw_object *object)
{
    return sw_is_weak_floor(object) && sw_blocks_player(object->kind->leaves);
}

static const sw_object *collapsing_floor_at(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (collapses(resident))
            return resident;
    return NULL;
}

static bool has_collapsing_floor(const sw_world *world, sw_point at)
{
    return collapsing_floor_at(world, at) != NULL;
}

static bool is_temporary(const sw_world *world, const sw_object *resident, sw_column column)
{
    return column == SW_AS_PLAYER && !sw_is(resident, SW_GATE) &&
           sw_overlook_temporary(world, resident, column);
}

static sw_mover her_in(const sw_world *world)
{
    return (sw_mover){sw_player(world), SW_AS_PLAYER, is_temporary};
}

static bool has_one_way_ground(const sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects)
        if (collapses(object) || sw_diverts(object))
            return true;
    return false;
}

enum { NO_WALK = -1 };

/* Lists every walk under the tile where it ends, and then follows those lists back from her. */
bool sw_find_ways_back(sw_ways_back *back, const sw_world *world)
{
    if (!has_one_way_ground(world))
        return false;
    int first_into[SW_GRID_SIZE];
    int next_into[SW_GRID_SIZE * SW_WALKS]; /* by tile of departure, and number of the walk */
    sw_walk walk;
    *back = (sw_ways_back){0};
    for (int tile = 0; tile < SW_GRID_SIZE; tile++)
        first_into[tile] = NO_WALK;
    SW_EACH_POINT (at, sw_plan_area(world->plan))
        for (int number = 0; number < SW_WALKS && sw_is_floor(world->plan, at); number++) {
            if (!sw_would_walk(world, (sw_traveller){her_in(world), has_collapsing_floor}, at,
                               number, &walk))
                continue;
            const int index = sw_grid_index(at) * SW_WALKS + number;
            next_into[index] = first_into[sw_grid_index(walk.end)];
            first_into[sw_grid_index(walk.end)] = index;
        }
    int queue[SW_GRID_SIZE];
    int count = 0;
    /* No walk may end on the current that she is in, so where it takes her counts as here too. */
    for (sw_point at = sw_player_at(world); !back->from[sw_grid_index(at)];
         at = sw_ask_walk(world, her_in(world), at, at).end) {
        back->from[sw_grid_index(at)] = true;
        queue[count++] = sw_grid_index(at);
    }
    for (int place = 0; place < count; place++)
        for (int index = first_into[queue[place]]; index != NO_WALK; index = next_into[index])
            if (!back->from[index / SW_WALKS]) {
                back->from[index / SW_WALKS] = true;
                queue[count++] = index / SW_WALKS;
            }
    return true;
}

/* She can always step straight back off weak floor, so what counts is where she could go on to. */
static bool has_way_round(const sw_ways_back *back, const sw_world *world, sw_point at)
{
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_walk on = sw_ask_walk(world, her_in(world), at, sw_step(at, way));
        if (on.possible && !back->from[sw_grid_index(on.end)])
            return false;
    }
    return true;
}

const sw_object *sw_one_way_cause(const sw_ways_back *back, const sw_world *world, sw_point from,
                                  const sw_walk *walk)
{
    if (!walk->possible || walk->length == 0)
        return NULL;
    const sw_object *floor = collapsing_floor_at(world, walk->end);
    if (floor && !has_way_round(back, world, walk->end))
        return floor;
    if (back->from[sw_grid_index(walk->end)] || walk->length == (walk->step.length > 0))
        return NULL;
    return sw_resident(world, walk->step.length ? walk->step.first : from, SW_TERRAIN);
}

bool sw_is_on_one_way_tile(const sw_world *world)
{
    const sw_point at = sw_player_at(world);
    return has_collapsing_floor(world, at) || sw_current_under(world, sw_player(world), at);
}
