#include "dungeon/sight.h"
#include "support/scene.h"

static bool is_lit(int x, int y)
{
    return sw_view_tile(view(), (sw_point){x, y}).lit;
}

TEST(she_lights_seven_tiles_from_the_first_frame)
{
    given("@........\n"
          ".........\n"
          ".........");
    assert_true(is_lit(7, 0) && is_lit(5, 2));
    assert_false(is_lit(8, 0) || is_lit(6, 2));
}

TEST(walls_hide_and_are_themselves_lit)
{
    given("@.#.");
    assert_true(is_lit(2, 0));
    assert_int_equal(sw_view_tile(view(), (sw_point){3, 0}).type, SW_ROCK);
}

TEST(a_door_blocks_sight_until_it_is_first_entered)
{
    given("@+..");
    assert_true(is_lit(1, 0));
    assert_false(is_lit(2, 0));
    play("east, west");
    assert_true(is_lit(3, 0));
}

TEST(sight_is_symmetric)
{
    EACH_SEED (seed, 20) {
        sw_random random = sw_random_stream(seed, 0);
        char *drawing = format("%0143d", 0);
        for (int i = 0; drawing[i]; i++)
            drawing[i] = ".#\n"[i % 12 == 11 ? 2 : sw_one_in(&random, 4)];
        drawing[0] = '@';
        given(drawing);
        const sw_rect area = sw_plan_area(world()->plan);
        SW_EACH_POINT (a, area)
            SW_EACH_POINT (b, area)
                assert_int_equal(sw_clear_line(world(), a, b), sw_clear_line(world(), b, a));
    }
}

TEST(things_are_remembered_but_creatures_show_only_while_lit)
{
    given("k=s=..@......");
    assert_int_equal(sw_kind_class(thing_at(2, 0)->kind), SW_MONSTER);
    play("5 east");
    assert_false(thing_at(0, 0)->lit);
    assert_int_equal(sw_view_tile(view(), (sw_point){2, 0}).type, SW_FLOOR);
    assert_null(sw_view_thing_at(view(), (sw_point){2, 0}, 0));
}

TEST(light_follows_a_step_a_descent_and_a_restart)
{
    given_with((sw_setup){.practice = true}, "@..........>^");
    play("east");
    assert_true(is_lit(8, 0));
    her()->body.health = her()->body.limit = 1;
    play("11 east");
    assert_has(heard(), "restarted");
    assert_true(is_lit(0, 0));
    assert_false(is_lit(12, 0));
    play("11 east, descend");
    assert_true(is_lit(status()->at.x + 1, status()->at.y));
}
