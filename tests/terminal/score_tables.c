/* The score screen, with more runs than fit on a page. */
#include "support/screen.h"

static void open_scores(const char *flags)
{
    for (int i = 1; i <= 120; i++)
        write_text(format("state/scores/%d.ini", i),
                   format("[score]\nformat = 1\nname = %s\ncause = fell %d times\npoints = "
                          "%d\ndepth = 2\nturns = 5\nseed = 7\ndate = 2026-01-0%d\nrun = %d\n",
                          i % 2 ? "Ada" : "Bea", i, 1000 - i, 1 + i % 3, i));
    launch(format("softwind --state-dir state --name Bea %s", flags));
    await("Learn to play");
    type("s");
    await("the best runs");
}

TEST(pages_and_tables_are_reached_by_key_and_by_mouse)
{
    open_scores("");
    type("\033[F");
    await("The next page (20 more)");
    click_on("The next page");
    await("fell 101 times");
    click_on("The page before");
    await("fell 99 times");
    type("\t\t");
    await("[Mine]");
    assert_lacks(screen(), "Ada");
    click_on("Players");
    await("[Players]");
    assert_int_equal(count_in(screen(), "fell"), 2);
    click_on("Ada");
    await("the runs of Ada");
    assert_lacks(screen(), "Bea");
    type("q");
    await("the best run of each player");
    type("\t\r");
    await("the runs of 2026-01-03");
    click_on("Daily");
    await("No such run");
}

TEST(a_screen_reader_hears_ten_runs_at_a_time_as_sentences)
{
    open_scores("--screen-reader");
    await("The next page (110 more)");
    assert_has(screen(),
               "Rank 2: Bea, fell 2 times. Score 998, at depth 2 and turn 5, on 2026-01-03.");
    type("\033[F\r");
    await("The next page (100 more)");
    type("\t");
    await("the latest runs");
}
