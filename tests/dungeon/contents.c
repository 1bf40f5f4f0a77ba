#include "rules/combat.h"
#include "support/scene.h"

static sw_contents *empty_map(void)
{
    sw_contents *contents = scratch(sizeof *contents);
    sw_contents_clear(contents);
    return contents;
}

TEST(putting_an_object_on_a_tile_takes_it_off_the_last)
{
    sw_contents *contents = empty_map();
    sw_contents_put(contents, 12, (sw_point){1, 1}, 0);
    sw_contents_put(contents, 12, (sw_point){84, 63}, 0);
    assert_at(sw_contents_where(contents, 12), 84, 63);
    assert_int_equal(sw_contents_first(contents, (sw_point){1, 1}), SW_NOBODY);
    assert_int_equal(sw_contents_first(contents, (sw_point){84, 63}), 12);
    sw_contents_lift(contents, 12);
    assert_false(sw_on_grid(sw_contents_where(contents, 12)));
    assert_int_equal(sw_contents_first(contents, (sw_point){84, 63}), SW_NOBODY);
}

TEST(a_tiles_order_does_not_depend_on_who_came_first)
{
    static const int ranks[] = {2, 0, 1, 0, 2};
    static const int expected[] = {1, 3, 2, 0, 4};
    EACH_SEED (seed, 100) {
        sw_contents *contents = empty_map();
        sw_random random = sw_random_stream(seed, 0);
        int order[SW_COUNT(ranks)];
        sw_shuffle(&random, order, SW_COUNT(order));
        for (int i = 0; i < SW_COUNT(order); i++)
            sw_contents_put(contents, order[i], (sw_point){3, 3}, ranks[order[i]]);
        int id = sw_contents_first(contents, (sw_point){3, 3});
        for (int i = 0; i < SW_COUNT(expected); i++, id = sw_contents_next(contents, id))
            assert_int_equal(id, expected[i]);
        assert_int_equal(id, SW_NOBODY);
    }
}

TEST(an_id_from_the_last_level_names_nothing_on_the_next)
{
    given("@>S");
    const sw_id monster = the(SW_MONSTER)->id;
    play("east, descend");
    assert_null(sw_find(world(), monster));
    SW_EACH_OBJECT (object, &world()->objects)
        assert_true(object->id > monster);
}

TEST(play_never_runs_out_of_objects)
{
    sw_game *game = given("@...#T\nwind = 0\nplace = T monster turnkey");
    const sw_id turnkey = the(SW_MONSTER)->id;
    carry("train");
    for (int turn = 0; turn < 3 * SW_OBJECT_SLOTS; turn++) {
        const sw_command step = {SW_COMMAND_STEP, turn % 4 < 2 ? SW_EAST : SW_WEST,
                                 .confirmed = true};
        assert_int_equal(sw_game_submit(game, turn % 2 ? (sw_command){0} : step).outcome, SW_DONE);
    }
    assert_true(world()->objects.next_id > SW_OBJECT_SLOTS);
    assert_sound();
    sw_harm(world(), SW_EVENT_HIT, her(), sw_find(world(), turnkey), 99);
    assert_ptr_equal(the(SW_LOOT)->kind, kind_of(SW_LOOT, "keyring"));
}

TEST(a_copy_has_nothing_of_what_its_place_held)
{
    sw_contents *from = empty_map();
    sw_contents *to = scratch(sizeof *to);
    sw_contents_put(to, 3, (sw_point){80, 60}, 0);
    sw_contents_put(from, 0, (sw_point){5, 5}, 0);
    sw_contents_copy(to, from);
    for (int tile = 0; tile < SW_GRID_SIZE; tile++)
        assert_int_equal(sw_contents_first(to, sw_grid_point(tile)),
                         tile == sw_grid_index((sw_point){5, 5}) ? 0 : SW_NOBODY);
}
