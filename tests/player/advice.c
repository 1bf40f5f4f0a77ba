#include "softwind/advice.h"
#include "support/scene.h"

static sw_direction best_leap(void)
{
    sw_direction direction = SW_NORTH;
    assert_true(sw_view_best_leap(view(), &direction));
    return direction;
}

TEST(there_is_no_best_leap_where_none_is_possible)
{
    sw_direction direction = SW_SOUTH;
    given("@.");
    assert_false(sw_view_best_leap(view(), &direction));
    assert_int_equal(direction, SW_SOUTH);
}

TEST(the_best_leap_is_the_first_of_equals)
{
    given("..@..");
    assert_int_equal(best_leap(), SW_EAST);
}

TEST(the_best_leap_avoids_harm)
{
    given("..@.^");
    assert_int_equal(best_leap(), SW_WEST);
}

TEST(the_best_leap_strikes_if_that_is_safe)
{
    given("p..@..");
    assert_int_equal(best_leap(), SW_WEST);
}

TEST(choosing_at_a_chest_costs_the_marks_that_she_stands_on)
{
    given("p..@=");
    assert_string_equal(sw_view_forecast_choice(view()).cost, "safe");
    play("3 wait");
    const sw_forecast forecast = sw_view_forecast_choice(view());
    assert_true(forecast.least > 0);
    play("wait");
    assert_in_range(20 - status()->body.health, forecast.least, forecast.most);
}

/* She has no leap left, and both tiles that she could be on are marked. */
static sw_game *trap(int health)
{
    with_data("[monster dart]\nglyph = d\nhealth = 9\nstrength = 1\ntemperament = calm\ncount = 1\n"
              "damage = 3 to 5\nmarks = 0,0\n");
    given("@..d\nplace = d monster dart");
    play("wait");
    sw_marks *marks = &the(SW_MONSTER)->mind.marks;
    marks->points[marks->count++] = (sw_small_point){1, 0};
    world()->run.leaps_spent = status()->leap_limit;
    her()->body.health = health;
    return reload();
}

TEST(a_tool_is_advised_only_when_no_move_is_safe_and_it_does_better)
{
    sw_command use = {0};
    trap(9);
    assert_false(sw_view_safest_use(view(), &use));
    carry("antidote");
    assert_false(sw_view_safest_use(view(), &use));
    carry("glove");
    assert_true(sw_view_safest_use(view(), &use));
    assert_ptr_equal(use.kind, kind_of(SW_LOOT, "glove"));
    assert_int_equal(use.at.x, 3);
    given("@...p");
    carry("glove");
    assert_false(sw_view_safest_use(view(), &use));
}

TEST(a_move_is_fatal_only_if_its_least_harm_kills)
{
    for (int health = 2; health <= 6; health++) {
        sw_game *game = trap(health);
        const sw_forecast wait = sw_view_forecast(view(), (sw_command){.type = SW_COMMAND_WAIT});
        assert_int_equal(wait.lethal, health <= 5);
        assert_int_equal(wait.fatal, health <= 3);
        if (wait.lethal)
            assert_has(sw_game_submit(game, (sw_command){.type = SW_COMMAND_WAIT}).reason,
                       wait.fatal ? "will kill you" : "could kill you");
    }
}

static const char *uses_of(const char *id)
{
    const char *listed = "";
    sw_command use;
    for (int place = 0; sw_view_next_use(view(), kind_of(SW_LOOT, id), &place, &use);)
        listed = format("%s%s;", listed, sw_command_format(use).text);
    return listed;
}

TEST(an_items_uses_are_one_for_each_thing_in_sight_that_it_is_aimed_at)
{
    given("@.p&.p#p");
    assert_string_equal(uses_of("fan"), "use fan;");
    assert_string_equal(uses_of("hook"), "use hook 2 0;use hook 5 0;");
}
