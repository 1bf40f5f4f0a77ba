/* Recordings as a player meets them. recording/frames.c has the format. */
#include <signal.h>

#include "support/screen.h"

#define RECORDING ".local/state/softwind/recordings/*.rec"

static const char *all_but_last_row(void)
{
    const char *text = screen();
    return format("%.*s", (int)(strlen(text) - strlen(screen_row(23)) - 1), text);
}

TEST(a_run_is_recorded_as_seen_across_a_kill_and_can_be_stepped_both_ways)
{
    launch_level("", "row = @k.>\n", "");
    take_turns("l");
    const char *first = all_but_last_row();
    take_turns("l");
    send_signal(SIGKILL);
    await_exit();
    launch("softwind");
    await("Enter menu");
    take_turns("l");
    type(">");
    await("Depth 2");
    const char *below = all_but_last_row();
    type("S");
    await_exit();
    launch("softwind --replay " RECORDING);
    await("The end");
    await(below);
    type("\033[H\033[C");
    await(first);
    type("\033[D");
    await("Turn 0");
    type("2");
    await(" 2  The Cellars"); /* the descent */
    type("\033[F");
    await(below);
    type("\r");
    await("Depth 2, from turn");
    type("j\r++");
    await("Paused 4x");
    assert_has(screen_row(0), "Turn 0");
    type(" ");
    await("The end");
    type("q");
    assert_int_equal(await_exit(), 0);
    assert_true(is_restored());
}

TEST(the_end_offers_the_last_turns_and_the_scores_the_whole)
{
    launch("softwind --seed 5");
    await("Enter menu");
    take_turns(".........................");
    type("Qy");
    await("Watch the last turns");
    type("vh");
    await("Paused");
    assert_int_equal(turn_shown(), 4);
    type("qs\rh");
    await("Turn 0");
}

TEST(a_recording_plays_on_a_smaller_terminal_without_utf8_and_says_what_it_needs)
{
    launch_level("", "row = @..\n", "");
    resize(200, 60);
    await(format("%100sWind", ""));
    take_turns("l");
    type("S");
    await_exit();
    launch("env LC_ALL=C softwind --replay " RECORDING);
    await("The end");
    await(". @ . ##");
    await_cursor_on('@');
    assert_has(screen_row(22), "needs 200x60, and has 80x24");
    resize(200, 60);
    await_row(59, "The end");
    assert_lacks(screen(), "needs");
}

TEST(a_recording_of_format_1_is_exported_and_carried_on_whole)
{
    const char *kept = at_end(free, realpath("tests/kept/format-1", NULL));
    assert_int_equal(setenv("KEPT", kept, 1), 0);
    assert_has(run("softwind-tool cast \"$KEPT\"/recordings/*.rec").out, "engagement");
    run("cp -R \"$KEPT-killed\" state; chmod -R u+w state; cat state/recordings/*.rec >old");
    launch("softwind --state-dir state --data state/mod");
    await("Turn ");
    type("\003");
    await_exit();
    assert_string_equal(run("head -n 1 state/recordings/*.rec").out, "softwind-recording 2\n");
    assert_string_equal(run("grep -vxF -f state/recordings/*.rec old").out,
                        "softwind-recording 1\n");
    assert_string_equal(run("softwind-tool cast state/recordings/*.rec >cast").err, "");
}

TEST(what_is_no_recording_is_refused_by_cause)
{
    write_text("notes", "Dear diary");
    write_text("newer", "softwind-recording 99\n");
    assert_refused("softwind --replay notes", 1, "not a Softwind recording");
    assert_refused("softwind --replay newer", 1, "format 99");
    assert_refused("softwind-tool cast missing", 1, "No such file");
}

TEST(a_cast_escapes_every_control_character_as_json_must)
{
    launch_level("", "row = ........\nrow = @.......\nrow = ........\n", "");
    take_turns("lll");
    type("S");
    await_exit();
    const char *cast = run("softwind-tool cast .local/state/softwind/recordings/*").out;
    assert_has(cast, "\\u0008");
    for (; *cast; cast++)
        assert_true((unsigned char)*cast >= ' ' || *cast == '\n');
}

TEST(a_recording_that_was_deleted_is_said_to_be_gone)
{
    run("printf .Qyq | softwind --screen-reader --new; rm " RECORDING);
    launch("softwind");
    await("New run");
    type("s\r");
    await("This run's recording has not been kept.");
}

TEST(the_menu_of_levels_reaches_the_deepest_that_a_campaign_may_have)
{
    write_text("deep/room.ini", "[level]\nrow = @>");
    run("depth=0; while [ $((depth += 1)) -le 100 ]; do "
        "printf '[depth %d]\\nlevel = room.ini\\n' $depth; done >deep/depths.ini");
    run("printf 'G\\033[F\\r.' | softwind --screen-reader --data deep --developer --new");
    launch("softwind --replay " RECORDING);
    await("The end");
    type("\r");
    await("Depth 100, from turn");
}
