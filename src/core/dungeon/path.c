#include "dungeon/path.h"

#include <string.h>

#include "dungeon/terrain.h"

bool sw_overlook_creatures(const sw_world *world, const sw_object *resident, sw_column column)
{
    (void)world;
    (void)column;
    return sw_is_creature(resident->kind);
}

bool sw_would_walk(const sw_world *world, sw_traveller traveller, sw_point from, int number,
                   sw_walk *walk)
{
    *walk = sw_ask_walk(world, traveller.mover, from, sw_step(from, (sw_direction)number));
    for (int i = 0; traveller.avoids && i < walk->length; i++)
        if (traveller.avoids(world, sw_walk_tile(walk, i)))
            return false;
    return walk->possible && !walk->hits_unwanted_tile;
}

/* A breadth-first search. */
typedef struct search {
    const sw_world *world;
    sw_traveller traveller;
    sw_distances *distances;
    int count;
    int16_t queue[SW_GRID_SIZE];
    uint8_t first_walks[SW_GRID_SIZE]; /* by place in the queue */
} search;

static void start_search(search *s, sw_distances *distances, const sw_world *world,
                         sw_traveller traveller, sw_point start)
{
    memset(distances->turns, SW_UNREACHED, sizeof distances->turns);
    memset(distances->crossed, 0, sizeof distances->crossed);
    s->world = world;
    s->traveller = traveller;
    s->distances = distances;
    s->count = 1;
    s->queue[0] = (int16_t)sw_grid_index(start);
    distances->turns[s->queue[0]] = 0;
    distances->crossed[s->queue[0]] = true;
}

static void reach(search *s, int place, int number, int tile)
{
    if (s->distances->turns[tile] != SW_UNREACHED)
        return;
    s->distances->turns[tile] = (int16_t)(s->distances->turns[s->queue[place]] + 1);
    s->first_walks[s->count] = place ? s->first_walks[place] : (uint8_t)number;
    s->queue[s->count++] = (int16_t)tile;
}

/* Whether a walk onto this tile is sure to end there, if it enters at all. */
static bool ends_walks(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_diverts(resident))
            return false;
    return true;
}

/* Asking about a whole walk is slow, and the bots search a great deal. So where a walk is sure to
 * be one step, it asks only about entering the tile, and not even that of empty floor. */
static void spread(search *s, int place)
{
    const sw_world *world = s->world;
    const sw_point from = sw_grid_point(s->queue[place]);
    sw_walk walk;
    for (int number = 0; number < SW_WALKS; number++) {
        const sw_point next = sw_step(from, (sw_direction)number);
        if (!sw_is_floor(world->plan, next))
            continue;
        const int tile = sw_grid_index(next);
        const bool one_step = ends_walks(world, next);
        if (one_step && s->distances->turns[tile] != SW_UNREACHED)
            continue;
        if (one_step && !s->traveller.avoids) {
            if (!sw_first_resident(world, next) ||
                sw_ask_entry(world, s->traveller.mover, next, SW_NO_DIRECTION).length) {
                s->distances->crossed[tile] = true;
                reach(s, place, number, tile);
            }
        } else if (sw_would_walk(world, s->traveller, from, number, &walk)) {
            for (int i = 0; i < walk.length; i++)
                s->distances->crossed[sw_grid_index(sw_walk_tile(&walk, i))] = true;
            reach(s, place, number, sw_grid_index(walk.end));
        }
    }
}

void sw_flood(sw_distances *distances, const sw_world *world, sw_traveller traveller,
              sw_point start)
{
    search s;
    start_search(&s, distances, world, traveller, start);
    for (int place = 0; place < s.count; place++)
        spread(&s, place);
}

int sw_turns_to(const sw_distances *distances, sw_point at)
{
    return sw_on_grid(at) ? distances->turns[sw_grid_index(at)] : SW_UNREACHED;
}

bool sw_path_step(const sw_world *world, const sw_object *creature, sw_point goal, sw_point *step)
{
    const sw_point start = sw_where(world, creature);
    sw_distances distances;
    search s;
    start_search(&s, &distances, world, (sw_traveller){sw_walker(world, creature), NULL}, start);
    for (int place = 0; place < s.count && !sw_same_point(start, goal); place++) {
        if (sw_distance(sw_grid_point(s.queue[place]), goal) == 1) {
            *step = place ? sw_step(start, (sw_direction)s.first_walks[place]) : goal;
            return true;
        }
        spread(&s, place);
    }
    return false;
}
