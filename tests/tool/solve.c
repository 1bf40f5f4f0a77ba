#include "support/shell.h"

TEST(its_solution_wins_when_it_is_played)
{
    const char *out = run("softwind-tool solve --etude 15 | softwind-tool play --etude 15").out;
    assert_int_equal(count_in(out, "\"state\":\"won\""), 1);
    assert_has(out, "\"goal\":\"clear\"");
    assert_string_equal(run("softwind-tool solve --etude 1").out, "east\neast\n");
}

TEST(a_level_without_a_goal_is_solved_by_its_way_down)
{
    write_text("a.ini", "[level]\nrow = @.....>\n");
    assert_int_equal(count_in(run("softwind-tool solve a.ini").out, "\n"), 5);
    assert_has(run("softwind-tool solve a.ini | softwind-tool play --level a.ini").out,
               "\"depth\":2");
}

TEST(it_says_why_it_has_no_solution)
{
    write_text("none.ini", "[level]\ngoal = leave\nrow = @.#>\n");
    assert_refused("softwind-tool solve none.ini", 1, "none.ini: there is no solution");
    assert_refused("softwind-tool check none.ini", 1, "this etude has no solution");
    write_text("long.ini", format("[level]\ngoal = leave\nrow = @%070d>\nplace = 0 door\n", 0));
    assert_refused("softwind-tool solve long.ini", 1, "200000 positions and 64 moves");
    assert_refused("softwind-tool solve missing.ini", 1, "missing.ini");
    assert_refused("softwind-tool solve", 2, "either --etude N or a level file");
    assert_refused("softwind-tool solve --etude 1 none.ini", 2, "either");
    assert_refused("softwind-tool solve --etude 41", 2, "40");
    assert_refused("softwind-tool play --etude 1 --learn", 2, "--etude cannot go with");
}

TEST(check_reports_a_wrong_par_and_a_goal_that_makes_no_sense)
{
    write_text("par.ini", "[level]\ngoal = leave\npar = 3\nrow = @.>\n");
    assert_refused("softwind-tool check par.ini", 1, "par is 3, but the shortest solution takes 2");
    write_text("empty.ini", "[level]\ngoal = clear\nrow = @.\n");
    assert_refused("softwind-tool check empty.ini", 1, "this goal needs a monster");
    write_text("plain.ini", "[level]\npar = 3\nrow = @.>\n");
    assert_refused("softwind-tool check plain.ini", 1, "needs a goal");
}

TEST(etudes_are_listed_and_bots_play_them)
{
    assert_int_equal(count_in(run("softwind-tool list --json").out, "\"class\":\"etude\""), 40);
    assert_has(run("softwind-tool bot --etude 1 --skill expert --json").out, "\"state\":\"won\"");
}

TEST(a_script_can_pass_or_skip_a_lesson)
{
    assert_has(run("echo look | softwind-tool play --learn").out, "The way on is unlocked.");
    const char *out = run("yes skip | head -n 17 | softwind-tool play --learn").out;
    assert_has(out, "\"messages\":[\"The Strongroom.");
    assert_has(out, "\"refused\":\"There is no lesson left to skip.\"");
}
