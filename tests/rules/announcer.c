#include "support/scene.h"

TEST(any_proxy_speaks_all_the_lines_and_then_all_are_silent)
{
    given("x@xx\nplace = x announcer One.\nplace = x announcer Two.");
    play("east");
    assert_string_equal(said(), "One.\nTwo.\n");
    play("east, 3 west");
    assert_string_equal(said(), "");
}

TEST(two_announcers_with_one_text_are_independent)
{
    given("@xyxy\nplace = x announcer Boo.\nplace = y announcer Boo.");
    play("4 east");
    assert_string_equal(said(), "Boo.\nBoo.\n");
}

TEST(an_announcer_is_invisible)
{
    given("@x\nplace = x announcer Boo.");
    assert_null(sw_view_thing_at(view(), (sw_point){1, 0}, 0));
}

TEST(a_room_five_by_ten_is_ringed_by_twenty_six_proxies)
{
    const char *drawing = "@........";
    for (int y = 1; y < 14; y++)
        drawing = format("%s\n.........", drawing);
    given(format("%s\n[room Hall]\narea = 3,3 to 7,12\nsay = Hall.", drawing));
    assert_int_equal(count_of(SW_ANNOUNCER), 26);
    SW_EACH_POINT (at, sw_plan_area(world()->plan)) {
        const bool inside = at.x >= 3 && at.x <= 7 && at.y >= 3 && at.y <= 12;
        const bool outermost = at.x == 3 || at.x == 7 || at.y == 3 || at.y == 12;
        assert_int_equal(sw_resident(world(), at, SW_ANNOUNCER) != NULL, inside && outermost);
    }
    play("3 south, 2 east");
    assert_string_equal(said(), "");
    play("3 east");
    assert_string_equal(said(), "Hall.\n");
}

TEST(the_first_room_speaks_on_arrival_and_not_again)
{
    given("...\n"
          ".@.\n"
          "...\n"
          "[room Hall]\narea = 0,0 to 2,2\nsay = Welcome.");
    assert_said("Welcome.");
    play("east");
    assert_string_equal(said(), "");
}

TEST(a_generated_level_greets_her_with_its_first_room)
{
    start((sw_setup){.seed = 5});
    assert_said(sw_view_room(view(), 0)->name);
}
