#include "support/scene.h"
#include "support/screen.h"

static void launch_in(const char *level)
{
    launch_level("", level, "");
}

TEST(enter_on_the_title_starts_a_run_in_colour)
{
    launch("softwind");
    await("New run");
    type("\r");
    await("Enter menu");
    assert_has(screen_row(0), "Health 20/20");
    assert_has(screen_row(0), "Depth 1");
    assert_int_not_equal(paint_at((sw_point){8, 0}).ink, OWN_COLOUR);
    await_cursor_on('@');
}

TEST(every_pane_is_redrawn_after_a_turn)
{
    launch_in("row = @k....s\nplace = s monster pink-slime");
    assert_has(screen(), "@ k ·░·░·░·░s");
    assert_has(screen(), "6 off");
    const sw_point before = await_cursor_on('@');
    type("l");
    await("» You take a key");
    assert_has(screen(), "·░@ ·░·░·░s ·");
    assert_has(screen(), "4 off");
    assert_has(screen_row(1), "Keys 1");
    assert_has(screen_row(0), "Turn 1");
    assert_int_equal(await_cursor_on('@').x, before.x + 2);
}

TEST(the_help_has_its_introduction_on_the_first_page_only)
{
    launch_in("row = @.");
    type("?");
    await("Go down to the last level.");
    type(" ");
    await("more above");
    assert_lacks(screen(), "Go down to the last level.");
}

TEST(the_helps_signs_are_the_glyphs_that_the_data_gives)
{
    static const struct {
        sw_class class_;
        const char *id, *meaning;
    } signs[] = {{SW_DRESSMAKER, "dressmaker", "The dressmaker, who"},
                 {SW_WAY_DOWN, "way-down", "The way down, which"},
                 {SW_CHEST, "chest", "A locked chest"},
                 {SW_LEVER, "lever", "A lever, which"},
                 {SW_DOOR, "door", "A door, which"},
                 {SW_PIT, "pit", "A pit"},
                 {SW_LOOT, "fan", "A tool"},
                 {SW_LOOT, "cameo", "Regalia. One"}};
    launch_level("", "row = @.", "--ascii");
    resize(100, 140);
    await_row(139, "? help");
    type("?");
    await("The dressmaker, who");
    for (int i = 0; i < SW_COUNT(signs); i++) {
        const sw_kind *kind = sw_content_find(content(), signs[i].class_, signs[i].id);
        assert_has(screen_row(find_on_screen(signs[i].meaning).y),
                   format("| %s ", sw_kind_glyph(kind, false)));
    }
}

TEST(the_help_explains_its_words_to_a_screen_reader_too)
{
    const char *said = run("printf '?q' | softwind --screen-reader").out;
    assert_has(said, "Favour: Money and score.");
    assert_has(said, "Officer: A boss");
    assert_lacks(said, "Spikes that are up");
}

/* Only its walls are this many blocks in a row. */
#define PALACE "████████████████████"

TEST(the_descent_is_shown_unless_animation_is_off_and_asks_for_no_key)
{
    launch_in("row = @>");
    take_turns("l");
    type(">");
    await("Depth 2 ");
    assert_has(raw_output(), PALACE);
    launch_level("", "row = @>", "--animation=no");
    take_turns("l");
    type(">");
    await("Depth 2 ");
    assert_lacks(raw_output(), PALACE);
}

TEST(a_turn_that_says_too_much_loses_nothing_and_asks_for_no_key)
{
    const char *level = "row = @a.\n";
    for (int i = 0; i < 12; i++)
        level = format("%splace = a announcer Line %d.\n", level, i);
    launch_in(level);
    type("l");
    await("more lines: press m");
    type("l");
    await("Turn 2");
    type("m");
    await("only announcements");
    assert_int_equal(count_in(screen(), " Line "), 12);
}

TEST(a_busy_turn_leaves_out_small_talk_before_what_hurt_her)
{
    launch_in("row = pjpjpj\nrow = ......\nrow = ......\nrow = ..@^..\nrow = ......\n"
              "row = ......\nrow = pjpjpj\nplace = p monster page first=1\n"
              "place = j monster juggler first=1\n");
    type("l");
    await(": press m");
    assert_has(screen(), "The spikes catch you");
    assert_has(screen(), "takes aim");
}

TEST(the_crawl_wraps_between_words)
{
    launch_in(format("row = @a\nplace = a announcer %044d unbroken", 0));
    type("l");
    await("» unbroken");
}

TEST(history_folds_repeats_and_finds_announcements)
{
    launch_in("row = @a=\nplace = a announcer Hear ye.");
    type("llllm");
    await("History");
    await("no key. (x3)");
    type("\t");
    await_gone("no key.");
    assert_has(screen(), "Hear ye.");
    type("\033");
    await("Turn 4");
}

TEST(look_describes_things_in_turn_and_costs_none)
{
    launch_in("row = @.=.s\nplace = s monster pink-slime");
    type("\t");
    await("You hit it");
    await_cursor_on('s');
    type("\t");
    await("Oak and iron");
    await_cursor_on('=');
    type("h");
    await("You can walk here.");
    type("\033");
    await("Enter menu");
    assert_has(screen_row(0), "Turn 0");
}

TEST(the_pack_describes_and_uses_its_items)
{
    launch_in("row = @p...>\nplace = p loot pathfinder");
    type("li");
    await("1 pathfinder. Releases");
    type("\r");
    await("@ * ");
}

TEST(the_menu_and_the_help_list_the_commands)
{
    launch_in("row = @");
    type("?");
    await("Wait a turn");
    type("\033");
    await("Enter menu");
    type("\r");
    await("Commands");
    type("\r");
    await("Turn 1");
}

TEST(the_end_offers_the_same_seed_or_another_run)
{
    launch("softwind --seed 12");
    await("Enter menu");
    const char *first = screen();
    type("Q");
    await("(y/n)");
    type("y");
    await("seed 12");
    type("r");
    await("Enter menu");
    assert_string_equal(screen(), first);
    type("Qy");
    await("Another run");
    type("n");
    await("Enter menu");
    take_turns(".");
    type("Qy");
    await("turn 1, seed");
    assert_lacks(screen(), "seed 12,");
}

TEST(the_learning_level_is_on_the_title_and_a_flag)
{
    launch("softwind");
    await("Learn to play");
    type("t");
    await("You are the @.");
    launch("softwind --learn");
    await("You are the @.");
}

TEST(a_developer_sees_proxies_and_links_and_can_jump_place_and_trace)
{
    launch("softwind --seed 3 --developer");
    await("G jump");
    assert_has(screen(), "·?·?");
    assert_has(screen(), "::");
    type("Gj\r");
    await("Depth 2 ");
    type("P\033[F\r");
    await("place it here");
    type("l\r");
    await("appears");
    type("T");
    await("arrived");
}

TEST(marks_counts_and_the_forecast_show_and_a_fatal_move_asks)
{
    launch_in("row = ....\nrow = @..p\nplace = p monster page");
    assert_has(screen(), "p3");
    assert_has(screen(), "west  blocked");
    take_turns("...");
    assert_has(screen(), "takes aim");
    assert_lacks(screen(), "wait  safe");
    assert_has(screen(), "@×");
    assert_has(screen(), "p!");
    while (!strstr(screen(), " fatal"))
        take_turns(".");
    tap('.');
    await("That will kill you");
    assert_has(screen(), " fatal");
}

TEST(six_monsters_the_forecast_and_the_small_map_fit)
{
    launch_in("row = sss...@...sss\nplace = s monster sweeper");
    assert_int_equal(count_in(screen(), " sweeper "), 6);
    assert_has(screen_row(22), "leap");
}

TEST(f_shows_every_leap_and_then_takes_one)
{
    launch_in("row = @..s\nplace = s monster pink-slime");
    type("f");
    await("If you leap");
    assert_has(screen(), "east  safe; kills slime");
    type("l");
    await("Leaps 1");
    await("@ **");
}

TEST(exploring_suggests_going_down_only_if_she_knows_a_way)
{
    write_text("none.ini", "[level]\nrow = @.#>");
    write_text("known.ini", "[level]\nrow = @.>");
    const char *said = run("echo o | softwind --screen-reader --new --level none.ini").out;
    assert_has(said, "Try g for places.");
    assert_lacks(said, "for down");
    assert_has(run("echo o | softwind --screen-reader --name B --level known.ini").out,
               "> for down");
    assert_has(run("echo oo | softwind --screen-reader --learn").out, "or N skips it.");
}

TEST(explore_travel_and_the_whole_map_take_her_there)
{
    launch_in("row = @.+.>..k");
    type("o");
    await("nothing left to explore");
    assert_has(screen_row(1), "Keys 1");
    type("Mhhhhhhh\r");
    await("Turn 14");
    await("Enter menu"); /* a key before the journey has ended would only stop it */
    type(">");
    await_row(23, "take the way down");
    assert_has(screen_row(0), "Depth 1");
    type(">");
    await("Depth 2 ");
}

TEST(a_key_stops_a_journey_and_does_nothing_else)
{
    launch_in("row = @....................");
    type("ol?");
    await("Wait a turn");
    type("q");
    await("Enter menu");
    assert_int_equal(strtol(strstr(screen_row(0), "Turn ") + 5, NULL, 10), 1);
}

TEST(the_bots_have_a_progress_bar_on_a_terminal)
{
    launch("softwind-tool bot --skill reckless --count 2");
    assert_int_equal(await_exit(), 0);
    assert_has(raw_output(), "] 1/2");
    assert_has(screen_row(0), "Skill");
}

TEST(a_tool_is_aimed_with_its_forecast_and_can_be_dropped)
{
    launch_in("row = s..h@O.s\nplace = s monster pink-slime\nplace = h loot hook\nplace = O pit");
    type("hi");
    await("hook (3 left here)");
    type("\r");
    await("next target");
    type("\t");
    await("kills slime");
    type("\r");
    await("falls into the pit");
    type("id");
    await("You put down the hook.");
}

TEST(the_book_has_what_she_has_met_and_the_arbiter_table)
{
    launch_in("row = @..p#j\nplace = p monster page\nplace = j monster juggler");
    type("B");
    await("next three along");
    assert_lacks(screen(), "juggler");
    type("\t");
    await("None yet.");
    type("\t");
    await("falls in");
}

TEST(the_end_tells_of_each_level)
{
    launch_in("row = @>");
    take_turns("l");
    type(">");
    await("Depth 2 ");
    take_turns(".");
    type("Qy");
    await("Another run");
    assert_has(screen(), "  2. The Cellars");
    assert_has(screen(), "    1    0     0      0  1. Yard");
}

TEST(a_win_at_the_bottom_has_an_epilogue)
{
    write_text("mod/a.ini", "[depth 10]\nkeeper = nothing\nfights = 0\n");
    launch("softwind --seed 1 --developer --data mod");
    await("G jump");
    type("G\033[F\r");
    await("Depth 10");
    for (int presses = 0; !strstr(screen(), "Curtsey"); presses++) {
        assert_in_range(presses, 0, 100);
        tap('>');
        await("Depth 10");
        await_gone("any key stop");
    }
    type("\r");
    await("stilled the wind");
}
