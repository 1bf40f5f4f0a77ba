/* In drawings, the c's are one pair of chutes and the e's another. */
#include "softwind/journey.h"
#include "support/scene.h"

static void given_chutes(const char *drawing)
{
    given(format("%s\nplace = c terrain chute name=c\nplace = e terrain chute name=e", drawing));
}

static const sw_command east = {.type = SW_COMMAND_STEP, .direction = SW_EAST};

TEST(she_comes_out_of_the_other_one_and_stays_there)
{
    given_chutes("@c.e.c.e");
    assert_at(sw_view_forecast(view(), east).at, 5, 0);
    play("east, wait");
    assert_at(status()->at, 5, 0);
    play("west, east");
    assert_at(status()->at, 1, 0);
}

TEST(a_slide_ends_in_a_chute_and_a_leap_clears_one)
{
    given_chutes("@--c-c-.");
    play("east");
    assert_at(status()->at, 5, 0);
    given_chutes("@c..c");
    play("leap east");
    assert_at(status()->at, 2, 0);
}

TEST(she_stays_on_it_if_the_other_end_is_taken)
{
    given_chutes("@c#x\nplace = x terrain chute name=c\nplace = x monster sack");
    play("east");
    assert_at(status()->at, 1, 0);
}

TEST(a_monster_backs_down_it_onto_what_is_there_but_a_flyer_does_not)
{
    given_chutes("@..Sc.x\nplace = x terrain chute name=c\nplace = x pit");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    given_chutes("@..fc.c");
    play("east");
    assert_map(".@..f.{");
}

TEST(seeing_one_end_shows_her_the_other_but_not_who_is_there)
{
    given_chutes("@c#c.S");
    assert_false(thing_at(3, 0)->lit);
    assert_has(sw_view_describe(view(), thing_at(1, 0)).text, "That is 2 east of here.");
    assert_true(sw_view_forecast(view(), east).unknown);
    assert_at(sw_view_forecast(view(), east).at, 3, 0);
}

TEST(a_route_takes_a_chute_where_that_is_quicker)
{
    sw_command command;
    given_chutes("c@....c.");
    assert_true(sw_view_route(view(), (sw_goal){SW_TRAVEL, .to = {7, 0}}, &command));
    assert_int_equal(command.direction, SW_WEST);
}

TEST(she_learns_of_a_chute_that_is_made_out_of_her_sight)
{
    given_chutes("x.@.......e\nlight = 3\nplace = x terrain rug");
    sw_object *rug = object_at(0, 0);
    play("6 east");
    rug->kind = object_at(10, 0)->kind;
    rug->circuit = object_at(10, 0)->circuit;
    play("east");
    assert_at(sw_view_forecast(view(), east).at, 0, 0);
}

TEST(a_save_keeps_the_far_end_that_she_was_shown)
{
    given_chutes("@c#c.");
    reload();
    assert_at(sw_view_forecast(view(), east).at, 3, 0);
}
