#include "dungeon/room.h"
#include "support/scene.h"

static sw_rect corners(int left, int top, int right, int bottom)
{
    return (sw_rect){{left, top}, {right, bottom}};
}

TEST(the_door_between_rooms_side_by_side)
{
    sw_point thresholds[2];
    assert_true(
        sw_are_neighbours(corners(100, 100, 200, 200), corners(201, 124, 301, 144), thresholds));
    assert_at(thresholds[0], 200, 134);
    assert_at(thresholds[1], 201, 134);
}

TEST(the_door_between_rooms_one_above_the_other)
{
    sw_point thresholds[2];
    assert_true(
        sw_are_neighbours(corners(100, 100, 200, 100), corners(125, 50, 145, 98), thresholds));
    assert_at(thresholds[0], 135, 100);
    assert_at(thresholds[1], 135, 98);
}

TEST(the_centre_of_an_even_overlap_is_rounded_down)
{
    sw_point thresholds[2];
    assert_true(sw_are_neighbours(corners(7, 2, 9, 9), corners(0, 0, 5, 5), thresholds));
    assert_at(thresholds[0], 7, 3);
    assert_at(thresholds[1], 5, 3);
}

TEST(neighbours_overlap_by_three_and_are_at_most_a_tile_apart)
{
    sw_point thresholds[2];
    const sw_rect room = corners(0, 0, 5, 5);
    assert_true(sw_are_neighbours(room, corners(7, 3, 9, 9), thresholds));
    assert_false(sw_are_neighbours(room, corners(7, 4, 9, 9), thresholds));
    assert_false(sw_are_neighbours(room, corners(8, 0, 9, 5), thresholds));
    assert_false(sw_are_neighbours(room, corners(5, 0, 9, 5), thresholds));
}

TEST(the_link_that_closes_a_loop_is_secondary)
{
    sw_link links[] = {{.rooms = {1, 2}}, {.rooms = {0, 1}}, {.rooms = {2, 0}}, {.rooms = {3, 2}}};
    sw_mark_primary_links(links, SW_COUNT(links));
    assert_false(links[0].primary);
    assert_true(links[1].primary && links[2].primary && links[3].primary);
}

static void drop_builder(void *builder)
{
    sw_builder_free(builder);
}

TEST(locking_walls_in_the_floor_and_ends_all_digging)
{
    sw_builder *builder = at_end(drop_builder, sw_builder_new());
    const sw_plan *plan = sw_builder_plan(builder);
    sw_builder_dig(builder, corners(2, 2, 3, 3));
    sw_builder_add_room(builder, corners(2, 2, 3, 3));
    sw_builder_lock(builder);
    sw_builder_dig(builder, corners(0, 0, 1, 1));
    assert_int_equal(sw_tile_at(plan, (sw_point){0, 0}), SW_ROCK);
    assert_int_equal(sw_tile_at(plan, (sw_point){1, 1}), SW_WALL);
    assert_int_equal(sw_tile_at(plan, (sw_point){2, 2}), SW_FLOOR);
    assert_int_equal(sw_room_at(plan, (sw_point){2, 2}), 0);
    assert_int_equal(sw_room_at(plan, (sw_point){1, 1}), SW_NO_ROOM);
}

_Static_assert(_Generic(((sw_world *)0)->plan, const sw_plan * : 1, default : 0),
               "the rules can only read the tiles");
