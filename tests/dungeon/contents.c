#include "support/scene.h"

static sw_contents *empty_map(void)
{
    sw_contents *contents = scratch(sizeof *contents);
    sw_contents_clear(contents, 10);
    return contents;
}

TEST(putting_an_object_on_a_tile_takes_it_off_the_last)
{
    sw_contents *contents = empty_map();
    sw_contents_put(contents, 12, (sw_point){1, 1}, 0);
    sw_contents_put(contents, 12, (sw_point){84, 63}, 0);
    assert_at(sw_contents_where(contents, 12), 84, 63);
    assert_int_equal(sw_contents_first(contents, (sw_point){1, 1}), 0);
    assert_int_equal(sw_contents_first(contents, (sw_point){84, 63}), 12);
    sw_contents_lift(contents, 12);
    assert_false(sw_on_grid(sw_contents_where(contents, 12)));
    assert_int_equal(sw_contents_first(contents, (sw_point){84, 63}), 0);
}

TEST(a_tiles_order_does_not_depend_on_who_came_first)
{
    static const int ranks[] = {2, 0, 1, 0, 2};
    static const sw_id expected[] = {11, 13, 12, 10, 14, 0};
    EACH_SEED (seed, 100) {
        sw_contents *contents = empty_map();
        sw_random random = sw_random_stream(seed, 0);
        int order[SW_COUNT(ranks)];
        sw_shuffle(&random, order, SW_COUNT(order));
        for (int i = 0; i < SW_COUNT(order); i++)
            sw_contents_put(contents, 10 + (sw_id)order[i], (sw_point){3, 3}, ranks[order[i]]);
        sw_id id = sw_contents_first(contents, (sw_point){3, 3});
        for (int i = 0; i < SW_COUNT(expected); i++, id = sw_contents_next(contents, id))
            assert_int_equal(id, expected[i]);
    }
}

TEST(an_id_from_the_last_level_names_nothing_on_the_next)
{
    given("@>S");
    const sw_id monster = the(SW_MONSTER)->id;
    play("east, descend");
    assert_null(sw_find(world(), monster));
    assert_false(sw_on_grid(sw_contents_where(&world()->contents, monster)));
    SW_EACH_OBJECT (object, &world()->objects)
        assert_true(object->id > monster);
}
