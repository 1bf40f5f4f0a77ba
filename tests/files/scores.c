#include "support/shell.h"

static void write_score(const char *name, int format_number, int points, int turns)
{
    write_text(format("state/scores/%s.ini", name),
               format("[score]\nformat = %d\nname = %s\ncause = fell\npoints = %d\ndepth = "
                      "2\nturns = %d\nseed = 7\ndate = 2026-01-02\nrun = 1\n",
                      format_number, name, points, turns));
}

#define SCORES "softwind --scores --state-dir state"

TEST(with_no_scores_it_says_so_and_makes_no_folder)
{
    assert_string_equal(run(SCORES "; ls").out, "No run has been scored yet.\n");
}

TEST(the_best_come_first_and_then_the_quickest)
{
    write_score("a", 1, 90, 10);
    write_score("b", 1, 200, 50);
    write_score("c", 1, 200, 40);
    assert_string_equal(run(SCORES).out,
                        "  # Score Depth Turns Ended           Seed  Who\n"
                        "  1   200     2    40 2026-01-02         7  c, fell, as the princess\n"
                        "  2   200     2    50 2026-01-02         7  b, fell, as the princess\n"
                        "  3    90     2    10 2026-01-02         7  a, fell, as the princess\n");
}

TEST(a_bad_or_newer_score_is_named_and_hides_no_other)
{
    write_score("a", 1, 90, 10);
    write_score("b", 9, 90, 10);
    write_text("state/scores/c.ini", "");
    write_score("d\033[31m", 1, 90, 10);
    const outcome result = run(SCORES);
    assert_int_equal(result.status, 1);
    assert_int_equal(count_in(result.out, "fell"), 1);
    assert_has(result.err, "b.ini:1: this score is in format 9");
}

TEST(the_folder_follows_xdg_and_then_home)
{
    write_score("a", 1, 90, 10);
    assert_has(run("mv state softwind; XDG_STATE_HOME=$PWD softwind --scores").out, "a, fell");
    assert_has(run("mkdir -p .local/state; mv softwind .local/state; XDG_STATE_HOME=relative "
                   "softwind --scores")
                   .out,
               "a, fell");
}

TEST(a_name_that_will_not_do_is_refused_at_once)
{
    assert_refused("softwind --name \"$(printf 'a\\033[2J')\"", 2, "control characters");
    assert_refused("softwind --name \"$(printf 'a\\377')\"", 2, "UTF-8");
    assert_refused("softwind --name \"$(printf 'a\\342\\200\\256b')\"", 2, "control characters");
    assert_refused("softwind --name ' '", 2, "blank");
    assert_refused(format("softwind --name %065d", 0), 2, "at most 64 bytes");
    assert_refused("softwind --daily --seed 1", 2, "give only one");
}
