#include "levels/layout.h"

#include "levels/generators.h"

enum { TRIES = 24, TRIES_FOR_LOOP = 40, MOST_RETREATS = 8, SCATTER = 6, LEAST_DOOR_DISTANCE = 4 };

/* After so many failures a level may fill the grid; and then it may do without a loop, and have
 * halls, whose doors are easier to place. Only a mod's shapes or size need either. */
enum { FAILURES_TO_SPREAD = 100, FAILURES_TO_SIMPLIFY = 200 };

typedef struct draft {
    sw_layout *layout;
    const sw_joiner *joiner;
    sw_random *random;
    sw_point limit; /* on the width and height of the floor */
    sw_rect bounds;
    int placed;
    sw_link links[SW_MOST_ROOMS];
    int link_count;
} draft;

static bool crowds(const draft *d, sw_rect area)
{
    const sw_rect with_gap = sw_rect_grown(area, d->joiner->gap);
    for (int i = d->placed - 1; i >= 0; i--)
        if (sw_rects_overlap(with_gap, d->layout->rooms[i].area))
            return true;
    return false;
}

/* It stops as soon as it is clear, which leaves exactly the gap. */
static sw_placed_shape drop_and_push(const draft *d)
{
    const int orientation = sw_roll(d->random, 0, SW_ORIENTATIONS - 1);
    sw_placed_shape room = sw_orient_shape(d->layout->rooms[d->placed].shape, orientation);
    const sw_direction way = (sw_direction)sw_roll(d->random, SW_NORTH, SW_WEST);
    const sw_point onto = sw_stride(sw_rect_centre(d->layout->rooms[d->placed - 1].area),
                                    sw_turn_right(way, 1), sw_roll(d->random, -SCATTER, SCATTER));
    const sw_point centre = sw_rect_centre(room.area);
    const sw_point least_push = sw_stride(onto, way, SW_LEAST_SHAPE_SIDE);
    room.area =
        sw_rect_shifted(room.area, (sw_point){least_push.x - centre.x, least_push.y - centre.y});
    while (crowds(d, room.area))
        room.area = sw_rect_shifted(room.area, sw_step((sw_point){0, 0}, way));
    return room;
}

/* Doors that are close together would let her pass through a room without entering it. */
static bool is_near_a_door(const draft *d, sw_link link)
{
    for (const sw_link *other = d->links; other < d->links + d->link_count; other++)
        for (int ends = 0; ends < 4; ends++)
            if (other->rooms[ends / 2] == link.rooms[ends % 2] &&
                sw_distance(other->thresholds[ends / 2], link.thresholds[ends % 2]) <
                    LEAST_DOOR_DISTANCE)
                return true;
    return false;
}

static bool closes_loop(const draft *d)
{
    return d->layout->side_room && d->placed == d->layout->side_room + 1;
}

/* Adds the room's links. False unless it is joined to just the rooms that the chain needs. */
static bool link_up(draft *d, const sw_placed_shape *room)
{
    for (int other = 0; other < d->placed; other++) {
        const bool wanted = other == d->placed - 1 || (other == d->placed - 2 && closes_loop(d));
        sw_link link = {.rooms = {other, d->placed}};
        const sw_joint joint =
            d->joiner->join(&d->layout->rooms[other], room, wanted, link.thresholds, d->random);
        if (joint != (wanted ? SW_JOINED : SW_APART) || (wanted && is_near_a_door(d, link)))
            return false;
        if (wanted)
            d->links[d->link_count++] = link;
    }
    return true;
}

static bool place_next(draft *d)
{
    const int links_before = d->link_count;
    for (int left = closes_loop(d) ? TRIES_FOR_LOOP : TRIES; left > 0; left--) {
        const sw_placed_shape room = drop_and_push(d);
        const sw_rect bounds = sw_rect_joined(d->bounds, room.area);
        if (bounds.max.x - bounds.min.x < d->limit.x && bounds.max.y - bounds.min.y < d->limit.y &&
            link_up(d, &room)) {
            d->layout->rooms[d->placed++] = room;
            d->bounds = bounds;
            return true;
        }
        d->link_count = links_before;
    }
    return false;
}

/* A room may have been put where nothing can follow it. */
static void take_back_last(draft *d)
{
    d->placed--;
    d->link_count -= closes_loop(d) ? 2 : 1;
    d->bounds = d->layout->rooms[0].area;
    for (int i = 1; i < d->placed; i++)
        d->bounds = sw_rect_joined(d->bounds, d->layout->rooms[i].area);
}

static void dig(draft *d, sw_builder *builder)
{
    const sw_point shift = {1 - d->bounds.min.x, 1 - d->bounds.min.y};
    for (sw_placed_shape *room = d->layout->rooms; room < d->layout->rooms + d->placed; room++) {
        room->area = sw_rect_shifted(room->area, shift);
        SW_EACH_POINT (at, room->area)
            if (sw_shape_letter_at(room, at) != SW_SHAPE_WALL)
                sw_builder_set_tile(builder, at, SW_FLOOR);
        sw_builder_set_shape(builder, sw_builder_add_room(builder, room->area), room->shape);
    }
    for (sw_link *link = d->links; link < d->links + d->link_count; link++) {
        for (sw_point *end = link->thresholds; end < link->thresholds + 2; end++)
            *end = (sw_point){end->x + shift.x, end->y + shift.y};
        d->joiner->dig(builder, *link);
        sw_builder_add_link(builder, *link);
    }
}

bool sw_lay_out(sw_layout *layout, sw_generator generator, int failures, sw_builder *builder,
                sw_random *random)
{
    const bool simple = failures >= FAILURES_TO_SIMPLIFY;
    draft d = {.layout = layout,
               .joiner = generator == SW_HALLS || simple ? &sw_halls : &sw_chambers,
               .random = random,
               .limit = failures < FAILURES_TO_SPREAD
                            ? (sw_point){SW_WIDEST, SW_TALLEST}
                            : (sw_point){SW_MAX_WIDTH - 2, SW_MAX_HEIGHT - 2},
               .placed = 1};
    layout->side_room = simple ? 0 : layout->side_room;
    layout->rooms[0] =
        sw_orient_shape(layout->rooms[0].shape, sw_roll(random, 0, SW_ORIENTATIONS - 1));
    d.bounds = layout->rooms[0].area;
    for (int retreats = 0; d.placed < layout->count;) {
        if (place_next(&d))
            continue;
        if (d.placed == 1 || ++retreats > MOST_RETREATS)
            return false;
        take_back_last(&d);
    }
    dig(&d, builder);
    return true;
}
