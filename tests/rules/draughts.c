/* In drawings, d is a vent that blows east. Its beat ends turn 4, or turn 1 for D. */
#include "softwind/preview.h"
#include "support/scene.h"
#include "support/truth.h"

static void given_vents(const char *drawing)
{
    given(format("%s\nplace = d terrain east-draught\nplace = D terrain east-draught offset=3",
                 drawing));
}

static const sw_command wait = {.type = SW_COMMAND_WAIT};

TEST(a_draught_pushes_her_along_its_row_on_every_fourth_turn)
{
    given_vents("d.@....");
    play("3 wait");
    assert_at(status()->at, 2, 0);
    assert_true(thing_at(0, 0)->trembling);
    assert_has(sw_view_describe(view(), thing_at(0, 0)).text, "next in 1 turn.");
    play("wait");
    assert_at(status()->at, 3, 0);
    assert_said("The draught carries you along.");
    assert_false(thing_at(0, 0)->trembling);
    play("4 wait");
    assert_at(status()->at, 4, 0);
}

TEST(it_leaves_alone_whoever_is_behind_it_beside_it_or_sheltered)
{
    static const char *const drawings[] = {"@D..", "D...\n.@..", "D=@.", "D+@."};
    for (int i = 0; i < SW_COUNT(drawings); i++) {
        given_vents(drawings[i]);
        const sw_point before = status()->at;
        play("wait");
        assert_at(status()->at, before.x, before.y);
    }
}

TEST(it_pushes_harder_as_the_wind_rises)
{
    static const int cases[][2] = {{0, 1}, {100, 2}, {125, 3}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        given_vents("D@.....\nwind = 100");
        world()->progress.arrived = -cases[i][0];
        play("wait");
        assert_at(status()->at, 1 + cases[i][1], 0);
    }
}

TEST(a_line_of_creatures_moves_together_and_the_first_falls_into_the_pit)
{
    given_vents("DSS@.");
    play("wait");
    assert_at(status()->at, 4, 0);
    assert_true(sw_is(object_at(3, 0), SW_MONSTER));
    given_vents("@#####\n.DSO##");
    play("south");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->favour, 1);
}

TEST(it_blows_flyers_too)
{
    given_vents("D@f..");
    play("wait");
    assert_at(where(the(SW_MONSTER)), 3, 0);
}

TEST(a_current_has_her_first_and_she_is_moved_only_once)
{
    given_vents("D@~...");
    play("east");
    assert_at(status()->at, 3, 0);
}

TEST(a_vent_that_she_cannot_see_blows_only_if_it_is_in_her_room)
{
    given_vents("D.....@..\nlight = 3");
    play("wait");
    assert_at(status()->at, 6, 0);
    given("D.....@..\nlight = 3\nplace = D terrain east-draught offset=3\n[room R]\narea = 0,0 to "
          "8,0");
    assert_false(thing_at(0, 0)->lit);
    assert_at(sw_view_forecast(view(), wait).at, 7, 0);
    play("wait");
    assert_at(status()->at, 7, 0);
}

TEST(the_forecast_has_where_she_is_blown_and_what_that_costs)
{
    given_vents("D@x.\nplace = x spikes offset=2");
    const sw_forecast forecast = sw_view_forecast(view(), wait);
    assert_at(forecast.at, 2, 0);
    assert_string_equal(forecast.cost, "4-7");
    assert_forecast_holds(wait);
    given_vents("D@.x\nplace = x spikes offset=2");
    assert_string_equal(sw_view_forecast(view(), wait).cost, "safe");
}

TEST(the_preview_has_where_a_monster_is_blown)
{
    static sw_preview preview;
    given_vents("D@B..");
    sw_view_preview(view(), wait, &preview);
    assert_int_equal(preview.move_count, 1);
    assert_at(preview.moves[0].to, 3, 0);
}
