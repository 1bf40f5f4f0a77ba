#include "dungeon/sight.h"

#include <stdlib.h>

static bool is_opaque(const sw_world *world, sw_point at)
{
    if (!sw_is_floor(world->plan, at))
        return true;
    const sw_object *door = sw_resident(world, at, SW_DOOR);
    return door && door->state != SW_OPEN;
}

/* `part / whole` to the nearest integer, with a half going up or down as `upward` says. */
static int rounded(int part, int whole, bool upward)
{
    const int size = (2 * abs(part) + whole - (upward ? 0 : 1)) / (2 * whole);
    return size * sw_sign(part);
}

static sw_point along(sw_point from, sw_point span, int step, int steps, bool upward)
{
    return (sw_point){from.x + rounded(span.x * step, steps, upward),
                      from.y + rounded(span.y * step, steps, upward)};
}

/* Where the line runs exactly between two tiles, either will do: that is what makes it symmetric.
 */
bool sw_clear_line(const sw_world *world, sw_point from, sw_point to)
{
    const sw_point span = {to.x - from.x, to.y - from.y};
    const int steps = sw_max(abs(span.x), abs(span.y));
    for (int step = 1; step < steps; step++)
        if (is_opaque(world, along(from, span, step, steps, false)) &&
            is_opaque(world, along(from, span, step, steps, true)))
            return false;
    return true;
}

static bool shows_floor(const sw_world *world, sw_point eye, sw_point at)
{
    return !is_opaque(world, at) && sw_clear_line(world, eye, at);
}

/* A line to the middle of a wall grazes its neighbours, so a wall takes its light from the floor
 * on her side of it instead. */
static bool shows_face(const sw_world *world, sw_point eye, sw_point at)
{
    const sw_point nearer = {at.x + sw_sign(eye.x - at.x), at.y + sw_sign(eye.y - at.y)};
    return shows_floor(world, eye, nearer) || shows_floor(world, eye, (sw_point){nearer.x, at.y}) ||
           shows_floor(world, eye, (sw_point){at.x, nearer.y});
}

bool sw_is_lit(const sw_world *world, sw_point at)
{
    const sw_point eye = sw_player_at(world);
    if (sw_distance(eye, at) > SW_LIGHT_RADIUS - world->plan->air.gloom ||
        sw_tile_at(world->plan, at) == SW_ROCK)
        return false;
    return sw_clear_line(world, eye, at) || (is_opaque(world, at) && shows_face(world, eye, at));
}

enum { SPAN = 2 * SW_LIGHT_RADIUS + 1 };

/* The square round her, by rows. Each point is written before any that is further from her. */
typedef struct surroundings {
    bool opaque[SPAN * SPAN];
    bool shows[SPAN * SPAN]; /* it is open, and she has a clear line to it */
} surroundings;

/* As sw_clear_line, for `steps` along and `across` to the side, each a stride through the square.
 */
static bool is_clear(const bool *opaque, int steps, int across, int forward, int sideways)
{
    for (int step = 1, drift = 0; step < steps; step++) {
        opaque += forward;
        drift += 2 * across;
        if (drift > steps) {
            opaque += sideways;
            drift -= 2 * steps;
        }
        if (*opaque && (drift != steps || opaque[sideways]))
            return false;
    }
    return true;
}

/* Lights half a row, from her column outward, and returns a bit for each tile of it that is lit. */
static unsigned light_half_row(surroundings *s, const sw_world *world, sw_point start, int y,
                               int east, int reach)
{
    const bool *eye = s->opaque + SPAN * SPAN / 2;
    const int south = SPAN * sw_sign(y);
    const int high = abs(y);
    const int last = sw_min(reach, east > 0 ? SW_MAX_WIDTH - 1 - start.x : start.x);
    unsigned lit = 0;
    for (int wide = east < 0; wide <= last; wide++) {
        const int here = SPAN * SPAN / 2 + SPAN * y + east * wide;
        const int tile = sw_grid_index(start) + east * wide;
        const uint8_t type = world->plan->tiles[tile].type;
        const bool opaque =
            type != SW_FLOOR || (world->contents.top[tile] &&
                                 is_opaque(world, (sw_point){start.x + east * wide, start.y}));
        const int inward = wide ? here - east : here;
        s->opaque[here] = opaque;
        if (type == SW_ROCK)
            continue;
        if ((opaque && (s->shows[inward] | s->shows[here - south] | s->shows[inward - south])) ||
            (wide >= high ? is_clear(eye, wide, high, east, south)
                          : is_clear(eye, high, wide, south, east))) {
            s->shows[here] = !opaque;
            lit |= 1U << (SW_LIGHT_RADIUS + east * wide);
        }
    }
    return lit;
}

/* 0, 1, -1, 2, -2 and so on. */
static int outward(int offset)
{
    return offset > 0 ? -offset : 1 - offset;
}

int sw_list_lit(const sw_world *world, sw_point lit[SW_MOST_LIT])
{
    const sw_point eye = sw_player_at(world);
    const int radius = sw_min(SW_LIGHT_RADIUS, SW_LIGHT_RADIUS - world->plan->air.gloom);
    surroundings s = {0};
    unsigned rows[SPAN] = {0};
    int count = 0;
    for (int y = 0; y <= radius; y = outward(y))
        for (int east = 1; east >= -1 && sw_on_grid((sw_point){eye.x, eye.y + y}); east -= 2)
            rows[y + SW_LIGHT_RADIUS] |=
                light_half_row(&s, world, (sw_point){eye.x, eye.y + y}, y, east, radius - abs(y));
    for (int y = -radius; y <= radius; y++) {
        sw_point at = {eye.x - SW_LIGHT_RADIUS + abs(y), eye.y + y};
        for (unsigned row = rows[y + SW_LIGHT_RADIUS] >> abs(y); row; row >>= 1, at.x++)
            if (row & 1)
                lit[count++] = at;
    }
    return count;
}
