#include "base/grid.h"

#include <stdlib.h>

const char *const sw_direction_names[] = {"north", "east", "south", "west", NULL};

const char *sw_direction_name(sw_direction direction)
{
    return sw_direction_names[(unsigned)direction % SW_DIRECTIONS];
}

sw_point sw_stride(sw_point from, sw_direction way, int steps)
{
    const sw_point unit = sw_step((sw_point){0, 0}, way);
    return (sw_point){from.x + steps * unit.x, from.y + steps * unit.y};
}

sw_direction sw_line_between(sw_point from, sw_point to)
{
    if (abs(to.x - from.x) >= abs(to.y - from.y))
        return to.x > from.x ? SW_EAST : SW_WEST;
    return to.y > from.y ? SW_SOUTH : SW_NORTH;
}

sw_rect sw_rect_sized(sw_point corner, int width, int height)
{
    return (sw_rect){corner, {corner.x + width - 1, corner.y + height - 1}};
}

sw_rect sw_rect_between(sw_point a, sw_point b)
{
    return (sw_rect){{sw_min(a.x, b.x), sw_min(a.y, b.y)}, {sw_max(a.x, b.x), sw_max(a.y, b.y)}};
}

sw_rect sw_rect_grown(sw_rect rect, int margin)
{
    return (sw_rect){{rect.min.x - margin, rect.min.y - margin},
                     {rect.max.x + margin, rect.max.y + margin}};
}

sw_rect sw_rect_joined(sw_rect a, sw_rect b)
{
    return (sw_rect){{sw_min(a.min.x, b.min.x), sw_min(a.min.y, b.min.y)},
                     {sw_max(a.max.x, b.max.x), sw_max(a.max.y, b.max.y)}};
}

sw_rect sw_rect_around(sw_point centre, int radius)
{
    return sw_rect_grown((sw_rect){centre, centre}, radius);
}

sw_rect sw_rect_shifted(sw_rect rect, sw_point by)
{
    return (sw_rect){{rect.min.x + by.x, rect.min.y + by.y},
                     {rect.max.x + by.x, rect.max.y + by.y}};
}

sw_point sw_rect_centre(sw_rect rect)
{
    return (sw_point){rect.min.x + (rect.max.x - rect.min.x) / 2,
                      rect.min.y + (rect.max.y - rect.min.y) / 2};
}

bool sw_rects_overlap(sw_rect a, sw_rect b)
{
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

bool sw_rect_edge_holds(sw_rect rect, sw_point at)
{
    return sw_rect_holds(rect, at) && !sw_rect_holds(sw_rect_grown(rect, -1), at);
}

sw_point sw_around(sw_point centre, int eighth)
{
    static const sw_point offsets[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                       {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    const sw_point offset = offsets[eighth % 8];
    return (sw_point){centre.x + offset.x, centre.y + offset.y};
}
