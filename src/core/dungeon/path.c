#include "dungeon/path.h"

#include <string.h>

void sw_flood(sw_distances *distances, sw_point start, sw_passable *passable, const void *context)
{
    uint16_t queue[SW_GRID_SIZE];
    memset(distances->steps, SW_UNREACHED, sizeof distances->steps);
    queue[0] = (uint16_t)sw_grid_index(start);
    distances->steps[queue[0]] = 0;
    for (int next = 0, end = 1; next < end; next++) {
        const sw_point here = {queue[next] % SW_MAX_WIDTH, queue[next] / SW_MAX_WIDTH};
        for (sw_direction way = 0; way <= SW_WEST; way++) {
            const sw_point beside = sw_step(here, way);
            if (!sw_on_grid(beside) || sw_steps_to(distances, beside) != SW_UNREACHED)
                continue;
            if (!passable(beside, context))
                continue;
            queue[end] = (uint16_t)sw_grid_index(beside);
            distances->steps[queue[end++]] = (int16_t)(distances->steps[queue[next]] + 1);
        }
    }
}

int sw_steps_to(const sw_distances *distances, sw_point at)
{
    return sw_on_grid(at) ? distances->steps[sw_grid_index(at)] : SW_UNREACHED;
}

/* Tiles to try. Those of one band all lie on ways of one length, if nothing more is in the way. */
typedef struct band {
    int count;
    uint16_t tiles[SW_DIRECTIONS * SW_GRID_SIZE];
} band;

/* It runs from the goal back to the walker, and strays from the straight way only when it must. */
typedef struct search {
    const sw_world *world;
    sw_column mover;
    sw_point walker, goal;
    unsigned first_steps; /* a bit for each direction that starts a shortest way */
    uint8_t tried[(SW_GRID_SIZE + 7) / 8];
} search;

static bool was_tried(const search *s, int tile)
{
    return s->tried[(unsigned)tile / 8] >> (unsigned)tile % 8 & 1;
}

static inline void add_tile(const search *s, int tile, band *to)
{
    if (s->world->plan->tiles[tile].type == SW_FLOOR && !was_tried(s, tile))
        to->tiles[to->count++] = (uint16_t)tile;
}

static void try_tile(search *s, int tile, band *now, band *later)
{
    const sw_point at = sw_grid_point(tile);
    const int left = sw_distance(at, s->walker);
    s->tried[tile / 8] |= (uint8_t)(1U << tile % 8);
    if (!sw_admits(s->world, at, s->mover) && !sw_same_point(at, s->goal))
        return;
    if (left == 1) {
        s->first_steps |= 1U << sw_line_between(s->walker, at);
        return;
    }
    if (at.y > 0)
        add_tile(s, tile - SW_MAX_WIDTH, at.y > s->walker.y ? now : later);
    if (at.y < SW_MAX_HEIGHT - 1)
        add_tile(s, tile + SW_MAX_WIDTH, at.y < s->walker.y ? now : later);
    if (at.x > 0)
        add_tile(s, tile - 1, at.x > s->walker.x ? now : later);
    if (at.x < SW_MAX_WIDTH - 1)
        add_tile(s, tile + 1, at.x < s->walker.x ? now : later);
}

bool sw_path_step(const sw_world *world, sw_column mover, sw_point from, sw_point goal,
                  sw_point *step)
{
    search s = {world, mover, from, goal, .first_steps = 0};
    band bands[2];
    bands[0].tiles[0] = (uint16_t)sw_grid_index(goal);
    bands[0].count = !sw_same_point(from, goal);
    bands[1].count = 0;
    for (int turn = 0; !s.first_steps && bands[turn].count; turn = !turn) {
        while (bands[turn].count) {
            const int tile = bands[turn].tiles[--bands[turn].count];
            if (!was_tried(&s, tile))
                try_tile(&s, tile, &bands[turn], &bands[!turn]);
        }
    }
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        *step = sw_step(from, way);
        if (s.first_steps >> way & 1)
            return true;
    }
    return false;
}
