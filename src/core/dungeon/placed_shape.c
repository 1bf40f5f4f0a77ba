#include "dungeon/placed_shape.h"

sw_placed_shape sw_orient_shape(const sw_room_shape *shape, int orientation)
{
    const bool swapped = orientation & SW_SWAP_AXES;
    const int width = swapped ? shape->rows.height : shape->rows.width;
    const int height = swapped ? shape->rows.width : shape->rows.height;
    return (sw_placed_shape){shape, orientation, sw_rect_sized((sw_point){0, 0}, width, height)};
}

char sw_shape_letter_at(const sw_placed_shape *room, sw_point at)
{
    const sw_rect area = room->area;
    const char *const *rows = room->shape->rows.texts;
    if (!sw_rect_holds(area, at))
        return SW_SHAPE_WALL;
    const int x = room->orientation & SW_MIRROR_ACROSS ? area.max.x - at.x : at.x - area.min.x;
    const int y = room->orientation & SW_MIRROR_DOWN ? area.max.y - at.y : at.y - area.min.y;
    if (room->orientation & SW_SWAP_AXES)
        return rows[x][y];
    return rows[y][x];
}

sw_direction sw_orient_direction(const sw_placed_shape *room, sw_direction drawn)
{
    const sw_point origin = {0, 0};
    sw_point step = sw_step(origin, drawn);
    if (room->orientation & SW_SWAP_AXES)
        step = (sw_point){step.y, step.x};
    step.x *= room->orientation & SW_MIRROR_ACROSS ? -1 : 1;
    step.y *= room->orientation & SW_MIRROR_DOWN ? -1 : 1;
    return sw_line_between(origin, step);
}
