/* Points, directions and rectangles. x grows east and y grows south. */
#ifndef SOFTWIND_GEOMETRY_H
#define SOFTWIND_GEOMETRY_H

#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* No level is larger than this. */
enum { SW_MAX_WIDTH = 85, SW_MAX_HEIGHT = 64 };

typedef struct sw_point {
    int x, y;
} sw_point;

/* Both corners are inside. */
typedef struct sw_rect {
    sw_point min, max;
} sw_rect;

/* In clockwise order. */
typedef enum sw_direction { SW_NORTH, SW_EAST, SW_SOUTH, SW_WEST } sw_direction;
enum { SW_DIRECTIONS = 4 };

/* "north", "east", "south" or "west". */
const char *sw_direction_name(sw_direction direction);

static inline bool sw_same_point(sw_point a, sw_point b)
{
    return a.x == b.x && a.y == b.y;
}

/* Manhattan distance, the only one that the rules use. */
static inline int sw_distance(sw_point a, sw_point b)
{
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

static inline sw_point sw_step(sw_point from, sw_direction direction)
{
    const sw_point to = {from.x + (direction == SW_EAST) - (direction == SW_WEST),
                         from.y + (direction == SW_SOUTH) - (direction == SW_NORTH)};
    return to;
}

static inline bool sw_rect_holds(sw_rect rect, sw_point at)
{
    return at.x >= rect.min.x && at.x <= rect.max.x && at.y >= rect.min.y && at.y <= rect.max.y;
}

static inline int sw_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int sw_max(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the bounds cross. */
static inline int sw_clamp(int value, int low, int high)
{
    return sw_max(low, sw_min(value, high));
}

#ifdef __cplusplus
}
#endif

#endif
