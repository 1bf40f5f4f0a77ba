#include "dungeon/room.h"

enum { LEAST_OVERLAP = 3, WIDEST_GAP = 1 };

static sw_point transposed(sw_point at)
{
    return (sw_point){at.y, at.x};
}

static sw_rect transposed_rect(sw_rect rect)
{
    return (sw_rect){transposed(rect.min), transposed(rect.max)};
}

static bool faces_east(sw_rect west, sw_rect east, sw_point *west_threshold,
                       sw_point *east_threshold)
{
    const int gap = east.min.x - west.max.x - 1;
    const int top = sw_max(west.min.y, east.min.y);
    const int bottom = sw_min(west.max.y, east.max.y);
    if (gap < 0 || gap > WIDEST_GAP || bottom - top + 1 < LEAST_OVERLAP)
        return false;
    const int centre = top + (bottom - top) / 2;
    *west_threshold = (sw_point){west.max.x, centre};
    *east_threshold = (sw_point){east.min.x, centre};
    return true;
}

static bool side_by_side(sw_rect a, sw_rect b, sw_point thresholds[2])
{
    return faces_east(a, b, &thresholds[0], &thresholds[1]) ||
           faces_east(b, a, &thresholds[1], &thresholds[0]);
}

bool sw_are_neighbours(sw_rect a, sw_rect b, sw_point thresholds[2])
{
    if (side_by_side(a, b, thresholds))
        return true;
    if (!side_by_side(transposed_rect(a), transposed_rect(b), thresholds))
        return false;
    thresholds[0] = transposed(thresholds[0]);
    thresholds[1] = transposed(thresholds[1]);
    return true;
}

sw_point sw_doorway(sw_rect area, sw_point threshold)
{
    sw_direction outward = SW_NORTH;
    while (outward != SW_WEST && sw_rect_holds(area, sw_step(threshold, outward)))
        outward = sw_turn_right(outward, 1);
    return sw_step(threshold, outward);
}

int sw_room_thresholds(const sw_plan *plan, int room, sw_point thresholds[SW_MAX_LINKS])
{
    int count = 0;
    for (const sw_link *link = plan->links; link < plan->links + plan->link_count; link++)
        if (link->rooms[0] == room || link->rooms[1] == room)
            thresholds[count++] = link->thresholds[link->rooms[1] == room];
    return count;
}

void sw_mark_primary_links(sw_link *links, int count)
{
    int queue[SW_MAX_ROOMS] = {0};
    bool reached[SW_MAX_ROOMS] = {true};
    for (int next = 0, end = 1; next < end; next++) {
        for (sw_link *link = links; link < links + count; link++) {
            const int side = link->rooms[1] == queue[next];
            const int beyond = link->rooms[!side];
            if (link->rooms[side] != queue[next] || reached[beyond])
                continue;
            link->primary = reached[beyond] = true;
            queue[end++] = beyond;
        }
    }
}

/* Whether any tile of the room lies beyond this one, toward the numbered neighbour. */
static bool has_room_beyond(const sw_plan *plan, int room, sw_point at, int eighth)
{
    for (at = sw_around(at, eighth); sw_rect_holds(plan->rooms[room].area, at);
         at = sw_around(at, eighth))
        if (sw_room_at(plan, at) == room)
            return true;
    return false;
}

bool sw_is_on_room_edge(const sw_plan *plan, sw_point at)
{
    const int room = sw_room_at(plan, at);
    for (int eighth = 0; room != SW_NO_ROOM && eighth < 8; eighth++) {
        const sw_point beside = sw_around(at, eighth);
        if (sw_room_at(plan, beside) != room &&
            (sw_is_floor(plan, beside) || !has_room_beyond(plan, room, at, eighth)))
            return true;
    }
    return false;
}
