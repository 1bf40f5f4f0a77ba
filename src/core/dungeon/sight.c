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

static bool light_tile(surroundings *s, const sw_world *world, sw_point at, sw_point offset)
{
    enum { CENTRE = SPAN * SPAN / 2 };
    const sw_tile_type type = sw_tile_at(world->plan, at);
    const int east = sw_sign(offset.x);
    const int south = SPAN * sw_sign(offset.y);
    const int here = CENTRE + SPAN * offset.y + offset.x;
    const int wide = abs(offset.x);
    const int high = abs(offset.y);
    s->opaque[here] =
        type != SW_FLOOR || (sw_contents_first(&world->contents, at) && is_opaque(world, at));
    if (type == SW_ROCK)
        return false;
    const bool clear = wide >= high ? is_clear(s->opaque + CENTRE, wide, high, east, south)
                                    : is_clear(s->opaque + CENTRE, high, wide, south, east);
    s->shows[here] = clear && !s->opaque[here];
    return clear || (s->opaque[here] && (s->shows[here - east - south] || s->shows[here - east] ||
                                         s->shows[here - south]));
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
        for (int x = 0; x <= radius - abs(y); x = outward(x))
            if (light_tile(&s, world, (sw_point){eye.x + x, eye.y + y}, (sw_point){x, y}))
                rows[y + SW_LIGHT_RADIUS] |= 1U << (x + SW_LIGHT_RADIUS);
    for (int y = 0; y < SPAN; y++)
        for (int x = 0; rows[y] >> x; x++)
            if (rows[y] >> x & 1)
                lit[count++] = (sw_point){eye.x + x - SW_LIGHT_RADIUS, eye.y + y - SW_LIGHT_RADIUS};
    return count;
}
