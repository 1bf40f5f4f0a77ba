/* In drawings, a colon is a rug, w fire, Y a brazier, a comma ash and ~ water. */
#include "softwind/journey.h"
#include "support/scene.h"

static void given_fire(const char *drawing)
{
    given(format("%s\nplace = : terrain rug\nplace = w terrain fire\nplace = Y terrain brazier"
                 "\nplace = , terrain ash\nplace = ~ terrain water",
                 drawing));
}

static sw_forecast forecast_east(void)
{
    return sw_view_forecast(view(), (sw_command){.type = SW_COMMAND_STEP, .direction = SW_EAST});
}

TEST(fire_spreads_a_tile_a_turn_after_a_warning_and_leaves_ash)
{
    given_fire("@.w:::.:");
    play("2 wait");
    assert_map("@.w:::.:");
    assert_true(thing_at(3, 0)->trembling);
    assert_has(sw_view_describe(view(), thing_at(3, 0)).text, "will be some fire");
    play("wait");
    assert_map("@.ww::.:");
    play("wait");
    assert_map("@.,ww:.:");
    play("9 wait");
    assert_map("@.,,,,.:");
}

TEST(nothing_beside_water_catches)
{
    given_fire("@.w:::\n....~.");
    play("12 wait");
    assert_map("@.,,::\n....~.");
}

TEST(fire_that_she_has_not_seen_waits_for_her)
{
    given_fire("@+w:");
    play("9 wait");
    assert_map("@+w:");
}

TEST(it_burns_whoever_ends_a_turn_in_it_as_forecast)
{
    given_fire("@w.");
    assert_string_equal(forecast_east().cost, "4-6");
    play("east");
    assert_in_range(status()->body.limit - status()->body.health, 4, 6);
    assert_said("The fire burns you");
    assert_string_equal(forecast_east().cost, "safe");
    given_fire("@w.");
    play("leap east");
    assert_int_equal(status()->body.health, status()->body.limit);
}

TEST(a_smouldering_rug_is_forecast_as_fire)
{
    given_fire("@:w");
    play("wait");
    assert_string_equal(forecast_east().cost, "safe");
    play("wait");
    assert_string_equal(forecast_east().cost, "4-6");
}

TEST(a_monster_backed_into_fire_dies_for_favour_but_will_not_walk_in)
{
    given_fire("@..pw");
    the(SW_MONSTER)->body.health = 4;
    play("east");
    assert_said("The fire burns the page");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->favour, 1);
    given_fire("@..YS");
    play("9 wait");
    assert_map("@..YS");
}

TEST(a_flyer_is_not_burnt)
{
    given_fire("@..fw");
    play("east");
    assert_map(".@..f");
    assert_lacks(heard(), "scorched");
}

TEST(a_brazier_lights_nothing_until_it_is_knocked_over)
{
    given_fire("@#Y:");
    play("9 wait");
    assert_map("@#Y:");
    given_fire("@..SY::");
    play("east");
    assert_said("The sack knocks over the brazier.");
    assert_said("The fire burns the sack");
    assert_true(thing_at(5, 0)->trembling);
}

TEST(a_save_keeps_what_is_burning_and_smouldering)
{
    given_fire("@.w:::");
    play("3 wait");
    reload();
    assert_true(thing_at(4, 0)->trembling);
    play("wait");
    assert_map("@.,ww:");
}

TEST(travel_waits_for_fire_to_go_out)
{
    sw_command command;
    given_fire("@w:::.");
    while (sw_view_route(view(), (sw_goal){SW_TRAVEL, .to = {5, 0}}, &command) &&
           status()->turn < 20)
        play(sw_command_format(command).text);
    assert_at(status()->at, 5, 0);
    assert_int_equal(sw_view_chapter(view(), 1)->harm, 0);
}

TEST(no_route_crosses_a_brazier)
{
    sw_command command;
    given_fire("@Y.");
    assert_false(sw_view_route(view(), (sw_goal){SW_TRAVEL, .to = {2, 0}}, &command));
}
