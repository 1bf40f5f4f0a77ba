/* Halls: a door, a bend and another door. A hall stays between the sides that face each other, so
 * no two ever cross and none cuts through a room. */
#include "dungeon/room.h"
#include "levels/generators.h"

enum { GAP = 3, LONGEST_BEND = 2 };

/* Never at a corner, where it would not be clear which way the door faces. */
static bool suits_door(const sw_placed_shape *room, sw_point at, sw_direction along)
{
    return sw_is_bare_letter(sw_shape_letter_at(room, at)) &&
           sw_rect_holds(room->area, sw_stride(at, along, 1)) &&
           sw_rect_holds(room->area, sw_stride(at, along, -1));
}

/* Only for rooms that are at least GAP apart. False unless `b` is straight across from `a`. */
static bool find_facing_side(sw_rect a, sw_rect b, sw_direction *way)
{
    for (*way = SW_NORTH;; *way = sw_turn_right(*way, 1)) {
        if (sw_rects_overlap(sw_rect_shifted(a, sw_stride((sw_point){0, 0}, *way, GAP + 1)), b))
            return true;
        if (*way == SW_WEST)
            return false;
    }
}

static sw_joint join(const sw_placed_shape *a, const sw_placed_shape *b, bool wanted,
                     sw_point thresholds[2], sw_random *random)
{
    sw_direction way;
    int found = 0;
    if (!wanted || !find_facing_side(a->area, b->area, &way))
        return SW_APART;
    const sw_direction along = way == SW_EAST || way == SW_WEST ? SW_SOUTH : SW_EAST;
    const sw_point corner = {way == SW_EAST ? a->area.max.x : a->area.min.x,
                             way == SW_SOUTH ? a->area.max.y : a->area.min.y};
    for (sw_point from = corner; sw_rect_holds(a->area, from); from = sw_step(from, along)) {
        const sw_point opposite = sw_stride(from, way, GAP + 1);
        if (!sw_rect_holds(b->area, opposite) || !suits_door(a, from, along))
            continue;
        for (int bend = -LONGEST_BEND; bend <= LONGEST_BEND; bend++) {
            const sw_point to = sw_stride(opposite, along, bend);
            if (bend && suits_door(b, to, along) &&
                sw_rect_holds(a->area, sw_stride(from, along, bend)) &&
                sw_one_in(random, ++found)) {
                thresholds[0] = from;
                thresholds[1] = to;
            }
        }
    }
    return found ? SW_JOINED : SW_APART;
}

static void dig(sw_builder *builder, sw_link link)
{
    sw_point bends[2];
    for (int end = 0; end < 2; end++) {
        const sw_point from = link.thresholds[end];
        const sw_point door =
            sw_doorway(sw_builder_plan(builder)->rooms[link.rooms[end]].area, from);
        bends[end] = sw_step(door, sw_line_between(from, door));
        sw_builder_dig(builder, sw_rect_between(door, bends[end]));
    }
    sw_builder_dig(builder, sw_rect_between(bends[0], bends[1]));
}

const sw_joiner sw_halls = {GAP, join, dig};
