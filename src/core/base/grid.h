/* Geometry that only the core needs, and the one way that tiles are numbered. */
#ifndef SW_BASE_GRID_H
#define SW_BASE_GRID_H

#include "softwind/geometry.h"

enum { SW_GRID_SIZE = SW_MAX_WIDTH * SW_MAX_HEIGHT };

/* Visits every point of a rectangle in reading order. */
#define SW_EACH_POINT(at, rect) \
    for (sw_point at = (rect).min; (at).y <= (rect).max.y; (at) = sw_rect_next(rect, at))

/* NULL-ended, in the order of sw_direction. */
extern const char *const sw_direction_names[];

static inline bool sw_on_grid(sw_point at)
{
    return at.x >= 0 && at.x < SW_MAX_WIDTH && at.y >= 0 && at.y < SW_MAX_HEIGHT;
}

/* `at` must be on the grid. */
static inline int sw_grid_index(sw_point at)
{
    return at.y * SW_MAX_WIDTH + at.x;
}

static inline sw_point sw_grid_point(int index)
{
    return (sw_point){index % SW_MAX_WIDTH, index / SW_MAX_WIDTH};
}

static inline int sw_sign(int value)
{
    return (value > 0) - (value < 0);
}

static inline sw_direction sw_turn_right(sw_direction direction, int quarters)
{
    return (sw_direction)(((int)direction + quarters) % SW_DIRECTIONS);
}

static inline sw_point sw_rect_next(sw_rect rect, sw_point at)
{
    return at.x < rect.max.x ? (sw_point){at.x + 1, at.y} : (sw_point){rect.min.x, at.y + 1};
}

/* The point `steps` tiles from `from` in a direction. `steps` may be negative. */
sw_point sw_stride(sw_point from, sw_direction way, int steps);

/* The direction from one point to another, along the longer axis. Ties are horizontal. */
sw_direction sw_line_between(sw_point from, sw_point to);

sw_rect sw_rect_sized(sw_point corner, int width, int height);

/* The smallest rectangle that holds both points. */
sw_rect sw_rect_between(sw_point a, sw_point b);

/* The smallest rectangle that holds both. */
sw_rect sw_rect_joined(sw_rect a, sw_rect b);

/* The square that reaches `radius` tiles from `centre` on each side. */
sw_rect sw_rect_around(sw_point centre, int radius);

sw_rect sw_rect_grown(sw_rect rect, int margin);
sw_rect sw_rect_shifted(sw_rect rect, sw_point by);

/* Rounded toward the north-west. */
sw_point sw_rect_centre(sw_rect rect);

bool sw_rects_overlap(sw_rect a, sw_rect b);

/* Whether `at` is one of the outermost points of `rect`. */
bool sw_rect_edge_holds(sw_rect rect, sw_point at);

/* The eight tiles round `centre`, numbered clockwise from the north. Odd ones are diagonal. */
sw_point sw_around(sw_point centre, int eighth);

/* With y growing south, a positive cross product is a clockwise turn. */
static inline bool sw_is_clockwise(sw_point centre, sw_point from, sw_point to)
{
    return (from.x - centre.x) * (to.y - centre.y) - (from.y - centre.y) * (to.x - centre.x) > 0;
}

#endif
