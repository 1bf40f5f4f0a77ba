#include "levels/layout.h"

#include "levels/generators.h"

enum { TRIES = 24, TRIES_FOR_LOOP = 40, MOST_RETREATS = 8, SCATTER = 6, LEAST_DOOR_DISTANCE = 4 };

/* After a few failures, each one lets the level spread further. After many it may do without a
 * loop, and have halls, whose doors are easier to place; only a mod's shapes or size need that. */
enum { FAILURES_TO_SPREAD = 3, SPREAD = 2, FAILURES_TO_SIMPLIFY = 200 };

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

static bool closes_loop(const draft *d)
{
    return d->layout->side_room && d->placed == d->layout->side_room + 1;
}

/* How far `area` must go one way to be clear of the first room that it crowds; or 0. */
static int push_needed(const draft *d, sw_rect area, sw_direction way)
{
    area = sw_rect_grown(area, d->joiner->gap);
    for (int i = d->placed - 1; i >= 0; i--) {
        const sw_rect other = d->layout->rooms[i].area;
        const int overlaps[] = {[SW_NORTH] = area.max.y - other.min.y,
                                [SW_EAST] = other.max.x - area.min.x,
                                [SW_SOUTH] = other.max.y - area.min.y,
                                [SW_WEST] = area.max.x - other.min.x};
        if (sw_rects_overlap(area, other))
            return overlaps[way] + 1;
    }
    return 0;
}

/* The room that closes the loop is dropped between the two that it must join. */
static sw_point drop_point(const draft *d)
{
    const sw_point last = sw_rect_centre(d->layout->rooms[d->placed - 1].area);
    if (!closes_loop(d))
        return last;
    const sw_point before = sw_rect_centre(d->layout->rooms[d->placed - 2].area);
    return (sw_point){(last.x + before.x) / 2, (last.y + before.y) / 2};
}

/* Shifts `area` so that its side which faces `side` is in line with that of `other`. */
static sw_rect made_flush(sw_rect area, sw_rect other, sw_direction side)
{
    const int gaps[] = {[SW_NORTH] = area.min.y - other.min.y,
                        [SW_EAST] = other.max.x - area.max.x,
                        [SW_SOUTH] = other.max.y - area.max.y,
                        [SW_WEST] = area.min.x - other.min.x};
    return sw_rect_shifted(area, sw_stride((sw_point){0, 0}, side, gaps[side]));
}

/* It stops as soon as it is clear, which leaves exactly the gap. */
static sw_placed_shape drop_and_push(const draft *d)
{
    const int orientation = sw_roll(d->random, 0, SW_ORIENTATIONS - 1);
    sw_placed_shape room = sw_orient_shape(d->layout->rooms[d->placed].shape, orientation);
    const sw_direction way = (sw_direction)sw_roll(d->random, SW_NORTH, SW_WEST);
    const sw_point onto =
        sw_stride(drop_point(d), sw_turn_right(way, 1), sw_roll(d->random, -SCATTER, SCATTER));
    const sw_point centre = sw_rect_centre(room.area);
    const sw_point least_push = sw_stride(onto, way, SW_LEAST_SHAPE_SIDE);
    room.area =
        sw_rect_shifted(room.area, (sw_point){least_push.x - centre.x, least_push.y - centre.y});
    /* The side room lines up with the one before, so that the next can lie against both. */
    if (d->placed == d->layout->side_room)
        room.area = made_flush(room.area, d->layout->rooms[d->placed - 1].area,
                               sw_turn_right(way, sw_one_in(d->random, 2) ? 1 : 3));
    for (int push; (push = push_needed(d, room.area, way)) > 0;)
        room.area = sw_rect_shifted(room.area, sw_stride((sw_point){0, 0}, way, push));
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
    const int extra = SPREAD * sw_clamp(failures - FAILURES_TO_SPREAD, 0, SW_MAX_WIDTH);
    draft d = {.layout = layout,
               .joiner = generator == SW_HALLS || simple ? &sw_halls : &sw_chambers,
               .random = random,
               .limit = {sw_min(SW_WIDEST + extra, SW_MAX_WIDTH - 2),
                         sw_min(SW_TALLEST + extra, SW_MAX_HEIGHT - 2)},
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
