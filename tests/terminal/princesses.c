/* Choosing who goes down, and how the game remembers her. */
#include <signal.h>

#include "support/screen.h"

TEST(the_title_chooses_her_and_every_later_run_and_score_keeps_her)
{
    launch("softwind");
    await("New run as the princess");
    type("pj");
    await("How the dowager plays");
    assert_has(screen(), "You cannot leap.");
    type("\r");
    await("New run as the dowager");
    type("\r");
    await("F1 cane");
    take_turns(".");
    send_signal(SIGKILL);
    await_exit();
    launch("softwind");
    await("F1 cane");
    for (const char *key = "nr"; *key; key++) {
        type("Qy");
        await("Another run");
        type(format("%c", *key));
        await("F1 cane");
        take_turns(".");
    }
    assert_int_equal(count_in(run("softwind --scores").out, ", as the dowager, gave up\n"), 2);
    assert_int_equal(
        count_in(run("cat .local/state/softwind/records/*").out, "As       the dowager\n"), 2);
}

TEST(the_flag_resumes_only_her_own_run_and_asks_before_ending_another)
{
    launch("softwind --new --princess dowager");
    await("F1 cane");
    take_turns(".");
    type("S");
    await_exit();
    launch("softwind --princess dowager");
    await("Turn 1");
    assert_lacks(screen(), "End this run");
    type("S");
    await_exit();
    launch("softwind --princess ballerina");
    await("End this run");
    type("y");
    await("Turn 0");
    assert_lacks(screen(), "F1 cane");
}

TEST(the_lessons_are_for_the_first_princess)
{
    launch("softwind --learn --princess dowager");
    await("? help");
    assert_lacks(screen(), "F1 cane");
    assert_lacks(screen_row(0), "Leaps 0");
}

/* The completions take the names from the help. */
TEST(an_unknown_princess_is_refused_with_the_same_names_as_the_help_has)
{
    assert_refused("softwind --princess queen", 1, "unknown princess 'queen'; there are ");
    const char *names = strstr(run("softwind --princess queen").err, "there are ");
    assert_has(run("softwind --help").out,
               format("Who goes down: %s", names + strlen("there are ")));
}

TEST(the_leap_key_and_row_are_her_tools_if_she_never_leaps)
{
    write_text("mod/a.ini", "[loot wand]\nglyph = )\nslot = tool\ncharges = 1\neffect = earn 4\n"
                            "[player aunt]\nglyph = @\nhealth = 9\nstrength = 1\nspeed = "
                            "1\nextra-leaps = -2\nstarts-with = wand\n");
    launch_level("", "row = @...", "--data mod --princess aunt");
    assert_has(screen_row(22), "wand  safe");
    assert_has(screen_row(23), "f wand");
    type("f");
    await("Preview: wand");
    type("f");
    await("wand  none left");
    assert_has(screen_row(0), "Favour 4");
}

TEST(a_score_of_release_0_1_is_the_first_princess)
{
    write_text(
        ".local/state/softwind/scores/1.ini",
        "[score]\nformat = 1\nname = Ann\ncause = gave up\npoints = 1\ndepth = 1\nturns = 1\n"
        "seed = 1\ndate = 2026-01-01\nrun = 1\n");
    assert_has(run("softwind --scores").out, "  Ann, gave up\n");
    assert_has(run("softwind --scores --json").out, "\"princess\":\"princess\"");
}
