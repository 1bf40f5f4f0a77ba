/* Chambers: rooms are scattered on top of one another, and pushed apart one at a time. */
#include <stdlib.h>

#include "dungeon/room.h"
#include "levels/generators.h"

enum { SCATTER = 4, TRIES = 12 };

typedef struct layout {
    sw_rect rooms[SW_MOST_ROOMS];
    int count, link_count;
    sw_rect bounds;
} layout;

static sw_rect scattered_room(sw_random *random)
{
    const int width = sw_roll(random, 7, 12);
    const int height = sw_roll(random, 5, 8);
    const int x = sw_roll(random, -SCATTER, SCATTER);
    const int y = sw_roll(random, -SCATTER, SCATTER);
    return sw_rect_sized((sw_point){x - width / 2, y - height / 2}, width, height);
}

static bool crowds(const layout *so_far, sw_rect room)
{
    for (int i = 0; i < so_far->count; i++)
        if (sw_rects_overlap(sw_rect_grown(room, 1), so_far->rooms[i]))
            return true;
    return false;
}

/* It moves a tile at a time and stops as soon as it is clear, which leaves one tile of wall. */
static sw_rect pushed_clear(const layout *so_far, sw_rect room, sw_random *random)
{
    const int east = sw_roll(random, -8, 8);
    const int south = sw_roll(random, 1, 5) * (east % 2 ? 1 : -1);
    while (crowds(so_far, room)) {
        const bool across = sw_roll(random, 1, abs(east) + abs(south)) <= abs(east);
        room = sw_rect_shifted(room, across ? (sw_point){sw_sign(east), 0}
                                            : (sw_point){0, sw_sign(south)});
    }
    return room;
}

/* Returns 0 if the room would make the level too large. */
static int neighbours_of(const layout *so_far, sw_rect room)
{
    const sw_rect bounds = sw_rect_joined(so_far->bounds, room);
    if (bounds.max.x - bounds.min.x >= SW_WIDEST || bounds.max.y - bounds.min.y >= SW_TALLEST)
        return 0;
    int count = 0;
    sw_point thresholds[2];
    for (int i = 0; i < so_far->count; i++)
        count += sw_are_neighbours(so_far->rooms[i], room, thresholds);
    return count;
}

/* Keeps the first try with two neighbours, which makes a loop, or else the first with one. */
static void add_room(layout *so_far, sw_random *random)
{
    sw_rect best = {0};
    int most = 0;
    for (int i = 0; i < TRIES && most < 2; i++) {
        const sw_rect room = pushed_clear(so_far, scattered_room(random), random);
        const int neighbours = neighbours_of(so_far, room);
        if (neighbours > most) {
            best = room;
            most = neighbours;
        }
    }
    if (most == 0)
        return;
    so_far->rooms[so_far->count++] = best;
    so_far->link_count += most;
    so_far->bounds = sw_rect_joined(so_far->bounds, best);
}

static layout scatter(int wanted, sw_random *random)
{
    layout made = {.rooms = {scattered_room(random)}, .count = 1};
    made.bounds = made.rooms[0];
    for (; wanted > 1; wanted--)
        add_room(&made, random);
    return made;
}

static void join_neighbours(sw_builder *builder)
{
    const sw_plan *plan = sw_builder_plan(builder);
    for (int a = 0; a < plan->room_count; a++) {
        for (int b = a + 1; b < plan->room_count; b++) {
            sw_link link = {.rooms = {a, b}};
            if (!sw_are_neighbours(plan->rooms[a].area, plan->rooms[b].area, link.thresholds))
                continue;
            sw_builder_set_tile(builder, sw_doorway(plan->rooms[a].area, link.thresholds[0]),
                                SW_FLOOR);
            sw_builder_add_link(builder, link);
        }
    }
}

void sw_lay_out_chambers(sw_builder *builder, int rooms, sw_random *random)
{
    layout made = scatter(rooms, random);
    while (made.count < SW_FEWEST_ROOMS || made.link_count < made.count)
        made = scatter(rooms, random);
    /* The rooms are added in reverse, so that she starts in the last one placed, which is at the
     * edge. */
    const sw_point shift = {1 - made.bounds.min.x, 1 - made.bounds.min.y};
    for (int i = made.count - 1; i >= 0; i--) {
        const sw_rect area = sw_rect_shifted(made.rooms[i], shift);
        sw_builder_dig(builder, area);
        sw_builder_add_room(builder, area);
    }
    join_neighbours(builder);
}

void sw_lay_out_one_fight(sw_builder *builder, sw_random *random)
{
    const sw_rect size = scattered_room(random);
    const sw_rect chamber = sw_rect_shifted(size, (sw_point){5 - size.min.x, 1 - size.min.y});
    const sw_rect rooms[] = {
        sw_rect_sized((sw_point){1, sw_roll(random, 1, chamber.max.y - 2)}, 3, 3), chamber};
    for (int i = 0; i < SW_COUNT(rooms); i++) {
        sw_builder_dig(builder, rooms[i]);
        sw_builder_add_room(builder, rooms[i]);
    }
    join_neighbours(builder);
}
