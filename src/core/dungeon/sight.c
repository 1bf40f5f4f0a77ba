#include "dungeon/sight.h"

#include <stdlib.h>

static bool is_opaque(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_class_of(resident->kind)->visibility == SW_BLOCKS_SIGHT &&
            resident->state != SW_OPEN)
            return true;
    return !sw_is_floor(world->plan, at);
}

/* `part / whole` to the nearest integer, with a half going up or down as `upward` says. */
static int rounded(int part, int whole, bool upward)
{
    const int half = upward ? whole : whole - 1;
    return (2 * part + (part < 0 ? -half : half)) / (2 * whole);
}

static inline sw_point along(sw_point from, sw_point span, int step, int steps, bool upward)
{
    return (sw_point){from.x + rounded(span.x * step, steps, upward),
                      from.y + rounded(span.y * step, steps, upward)};
}

bool sw_is_unseen(const sw_world *world, sw_point at)
{
    const sw_tile_type type = sw_tile_at(world->plan, at);
    if (type == SW_FLOOR)
        return world->imagined.lit && !world->imagined.lit[sw_grid_index(at)];
    return type == SW_ROCK && sw_on_grid(at);
}

static bool is_surely_opaque(const sw_world *world, sw_point at)
{
    return is_opaque(world, at) && !sw_is_unseen(world, at);
}

/* Where the line runs exactly between two tiles, it is blocked only if both block. This makes sight
 * symmetric. */
static inline bool line_misses(const sw_world *world, sw_point from, sw_point to,
                               bool (*blocks)(const sw_world *, sw_point))
{
    const sw_point span = {to.x - from.x, to.y - from.y};
    const int steps = sw_max(abs(span.x), abs(span.y));
    for (int step = 1; step < steps; step++)
        if (blocks(world, along(from, span, step, steps, false)) &&
            blocks(world, along(from, span, step, steps, true)))
            return false;
    return true;
}

bool sw_clear_line(const sw_world *world, sw_point from, sw_point to)
{
    return line_misses(world, from, to, is_opaque);
}

bool sw_line_may_be_clear(const sw_world *world, sw_point from, sw_point to)
{
    return line_misses(world, from, to, is_surely_opaque);
}

static bool shows_floor(const sw_world *world, sw_point eye, sw_point at)
{
    return !is_opaque(world, at) && sw_clear_line(world, eye, at);
}

/* A line to a wall tile is often blocked by the walls beside it. So a wall is also lit if she sees
 * the floor next to it on her side. */
static bool shows_face(const sw_world *world, sw_point eye, sw_point at)
{
    const sw_point nearer = {at.x + sw_sign(eye.x - at.x), at.y + sw_sign(eye.y - at.y)};
    return shows_floor(world, eye, nearer) || shows_floor(world, eye, (sw_point){nearer.x, at.y}) ||
           shows_floor(world, eye, (sw_point){at.x, nearer.y});
}

bool sw_is_lit_from(const sw_world *world, sw_point eye, sw_point at)
{
    if (sw_distance(eye, at) > SW_LIGHT_RADIUS - world->plan->rules.light_penalty ||
        sw_tile_at(world->plan, at) == SW_ROCK)
        return false;
    return sw_clear_line(world, eye, at) || (is_opaque(world, at) && shows_face(world, eye, at));
}

bool sw_is_lit(const sw_world *world, sw_point at)
{
    return sw_is_lit_from(world, sw_player_at(world), at);
}

bool sw_is_in_view(const sw_world *world, sw_point at)
{
    return world->imagined.lit ? sw_on_grid(at) && world->imagined.lit[sw_grid_index(at)]
                               : sw_is_lit(world, at);
}
