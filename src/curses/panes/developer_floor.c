#include "curses/panes/developer_floor.h"

#include <stdio.h>

static bool lies_between(int value, int a, int b)
{
    return value >= sw_min(a, b) && value <= sw_max(a, b);
}

/* A link is drawn from each threshold straight into its room, and then across to the centre. */
static bool is_on_link_path(sw_rect room, sw_point threshold, sw_point at)
{
    const sw_point centre = {(room.min.x + room.max.x) / 2, (room.min.y + room.max.y) / 2};
    const bool sideways = threshold.x == room.min.x || threshold.x == room.max.x;
    const sw_point bend =
        sideways ? (sw_point){centre.x, threshold.y} : (sw_point){threshold.x, centre.y};
    return (at.x == bend.x && lies_between(at.y, threshold.y, centre.y)) ||
           (at.y == bend.y && lies_between(at.x, threshold.x, centre.x));
}

sw_map_cell sw_developer_floor(const sw_view *view, sw_point at, int number, sw_map_cell cell)
{
    const sw_rect room = sw_view_room(view, number)->area;
    const sw_link *link;
    if (sw_same_point(at, (sw_point){room.min.x + 1, room.min.y + 1})) {
        char digits[12];
        snprintf(digits, sizeof digits, "%d", number);
        return sw_map_cell_of(digits, (sw_style){.reverse = true});
    }
    for (int i = 0; (link = sw_view_link(view, i)) != NULL; i++) {
        const int side = link->rooms[1] == number;
        if (link->rooms[side] != number || !is_on_link_path(room, link->thresholds[side], at))
            continue;
        if (link->primary)
            return sw_map_cell_of("::", SW_IN(SW_GREEN));
        cell = sw_map_cell_of("..", SW_IN(SW_BLUE));
    }
    return cell;
}
