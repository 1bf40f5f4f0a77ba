/* Halls: a room in most cells of a grid. Halls bend only in the gutters between cells, so no two
 * ever cross and none cuts through a room. */
#include "dungeon/room.h"
#include "levels/generators.h"

enum {
    COLUMNS = 4,
    ROWS = 3,
    CELLS = COLUMNS * ROWS,
    CELL_WIDTH = 10,
    CELL_HEIGHT = 7,
    GUTTER = 3
};

/* The sides that two cells share: each cell's east one, then each cell's south one. */
enum { SIDES = 2 * CELLS };

typedef struct grid {
    bool used[CELLS];
    bool joined[SIDES];
    int rooms[CELLS];
} grid;

static sw_rect cell_area(int cell)
{
    const sw_point corner = {1 + cell % COLUMNS * (CELL_WIDTH + GUTTER),
                             1 + cell / COLUMNS * (CELL_HEIGHT + GUTTER)};
    return sw_rect_sized(corner, CELL_WIDTH, CELL_HEIGHT);
}

/* The cell across a side, or -1 unless both cells have rooms. */
static int across(const grid *cells, int side)
{
    const int cell = side % CELLS;
    const int other = side < CELLS ? cell + 1 : cell + COLUMNS;
    const bool inside = side < CELLS ? other % COLUMNS != 0 : other < CELLS;
    return inside && cells->used[cell] && cells->used[other] ? other : -1;
}

static void merge_groups(int groups[CELLS], int from, int into)
{
    for (int cell = 0; cell < CELLS; cell++)
        if (groups[cell] == from)
            groups[cell] = into;
}

/* Kruskal's spanning tree, plus a few loops. False if a room is cut off or there is no loop. */
static bool choose_halls(grid *cells, int room_count, sw_random *random)
{
    int order[SIDES];
    int groups[CELLS];
    sw_shuffle(random, order, SIDES);
    sw_shuffle(random, groups, CELLS);
    const int loops_wanted = sw_roll(random, 2, 3);
    int loops = 0;
    for (int i = 0; i < SIDES; i++) {
        const int cell = order[i] % CELLS;
        const int other = across(cells, order[i]);
        if (other < 0 || (groups[cell] == groups[other] && loops == loops_wanted))
            continue;
        cells->joined[order[i]] = true;
        if (groups[cell] == groups[other])
            loops++;
        else
            room_count--;
        merge_groups(groups, groups[cell], groups[other]);
    }
    return room_count == 1 && loops > 0;
}

static sw_rect room_in(int cell, sw_random *random)
{
    sw_rect area = cell_area(cell);
    area.max = (sw_point){sw_min(area.max.x, SW_WIDEST), sw_min(area.max.y, SW_TALLEST)};
    const int width = sw_roll(random, 7, area.max.x - area.min.x + 1);
    const int height = sw_roll(random, 5, area.max.y - area.min.y + 1);
    const int x = sw_roll(random, area.min.x, area.max.x - width + 1);
    const int y = sw_roll(random, area.min.y, area.max.y - height + 1);
    return sw_rect_sized((sw_point){x, y}, width, height);
}

/* Never at a corner, where it would not be clear which way the door faces. */
static sw_point threshold_on(sw_rect room, sw_direction side, sw_random *random)
{
    if (side == SW_EAST || side == SW_WEST)
        return (sw_point){side == SW_EAST ? room.max.x : room.min.x,
                          sw_roll(random, room.min.y + 1, room.max.y - 1)};
    return (sw_point){sw_roll(random, room.min.x + 1, room.max.x - 1),
                      side == SW_SOUTH ? room.max.y : room.min.y};
}

static void dig_hall(sw_builder *builder, const grid *cells, int side, sw_random *random)
{
    const sw_room *rooms = sw_builder_plan(builder)->rooms;
    const bool eastward = side < CELLS;
    sw_link link = {.rooms = {cells->rooms[side % CELLS], cells->rooms[across(cells, side)]}};
    const sw_point from =
        threshold_on(rooms[link.rooms[0]].area, eastward ? SW_EAST : SW_SOUTH, random);
    const sw_point to =
        threshold_on(rooms[link.rooms[1]].area, eastward ? SW_WEST : SW_NORTH, random);
    const sw_point gutter = sw_rect_grown(cell_area(side % CELLS), (GUTTER + 1) / 2).max;
    const sw_point first_bend =
        eastward ? (sw_point){gutter.x, from.y} : (sw_point){from.x, gutter.y};
    const sw_point second_bend = eastward ? (sw_point){gutter.x, to.y} : (sw_point){to.x, gutter.y};
    sw_builder_dig(builder, sw_rect_between(from, first_bend));
    sw_builder_dig(builder, sw_rect_between(first_bend, second_bend));
    sw_builder_dig(builder, sw_rect_between(second_bend, to));
    link.thresholds[0] = from;
    link.thresholds[1] = to;
    sw_builder_add_link(builder, link);
}

void sw_lay_out_halls(sw_builder *builder, int rooms, sw_random *random)
{
    grid cells;
    int order[CELLS];

    do {
        cells = (grid){0};
        sw_shuffle(random, order, CELLS);
        for (int i = 0; i < rooms; i++)
            cells.used[order[i]] = true;
    } while (!choose_halls(&cells, rooms, random));
    for (int i = 0; i < rooms; i++) {
        const sw_rect area = room_in(order[i], random);
        sw_builder_dig(builder, area);
        cells.rooms[order[i]] = sw_builder_add_room(builder, area);
    }
    for (int side = 0; side < SIDES; side++)
        if (cells.joined[side])
            dig_hall(builder, &cells, side, random);
}
