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
