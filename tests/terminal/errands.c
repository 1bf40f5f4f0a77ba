/* How the screen, the screen reader and the tool tell of an errand. */
#include "support/screen.h"

static const char bear_garden[] =
    "row = ..G..\nrow = .....\nrow = @.U.>\nway-down = barred\nplace = U monster tame-bear\n"
    "place = G plate bear-gate\n[room Yard]\narea = 0,0 to 4,2\nerrand = bear\n";

TEST(the_screen_says_what_is_wanted_until_it_is_done)
{
    launch_level("", bear_garden, "--ascii");
    await("Steer the bear to his gate");
    await("U^ tame bear");
    assert_int_equal(count_in(screen(), "Steer the bear"), 2); /* the crawl, and its border */
    take_turns("..");
    await("is unbarred");
    assert_int_equal(count_in(screen(), "Steer the bear"), 1);
    assert_has(screen(), "barred. Steer the bear"); /* so the one that is left is the crawl's */
}

TEST(its_room_is_a_place_to_go_once_she_has_left_it)
{
    launch_level("",
                 "row = .G..#########\nrow = .h..#########\nrow = .U.@.........\n"
                 "row = >h..#########\nway-down = barred\nplace = U monster tame-bear\n"
                 "place = G plate bear-gate\nplace = h block hedge\n"
                 "[room Yard]\narea = 0,0 to 3,3\nerrand = bear\n",
                 "");
    take_turns("lllllllll");
    type("g");
    await("a  the errand, 9 west: Steer the bear to his gate");
    type("a");
    await("tame bear");
}

TEST(so_does_the_screen_reader)
{
    write_text("level.ini", format("[level]\n%s", bear_garden));
    write_text("keys", "v");
    const char *said = run("softwind --screen-reader --level level.ini <keys").out;
    assert_has(said, "Errand: Steer the bear to his gate.");
    assert_has(said, "heading north, for the errand");
}

TEST(so_does_the_tool)
{
    write_text("level.ini", format("[level]\n%s", bear_garden));
    const char *json = run("printf 'wait\\nwait\\n' | softwind-tool play --level level.ini").out;
    assert_has(json, "\"errand\":\"bear\",\"wanted\":\"Steer the bear to his gate\"");
    assert_has(json, "\"course\":\"north\"");
    assert_has(json, "\"errand\":\"bear\",\"wanted\":\"\"");
    assert_has(run("softwind-tool map --json").out, "\"errand\":\"\"");
    assert_lacks(run("softwind-tool map --json --depth 2").out, "\"errand\":\"\"");
    assert_has(run("softwind-tool list --json").out, "{\"class\":\"errand\",\"kind\":\"bear\"");
}

TEST(the_twins_show_which_way_they_circle)
{
    launch_level("",
                 "row = ..W..\nrow = @...>\nrow = ..J..\nplace = W monster elder-twin\n"
                 "place = J monster younger-twin\n",
                 "");
    assert_has(screen(), "W↻");
    assert_has(screen(), "J↺");
}
