#include "support/screen.h"

TEST(a_move_can_be_undone_and_a_hint_gives_the_next)
{
    launch("softwind --etude 1");
    await("par 2");
    type("u");
    await("nothing to undo");
    take_turns("k");
    type("u");
    await("Turn 0");
    take_turns("kl");
    type("R");
    await("Turn 0");
    type("n");
    await("Hint: step east. Moves to go: 2.");
    take_turns("ll");
    await("Solved in 2 moves");
    assert_has(screen(), "That is par.");
    assert_has(screen(), "There is a patter of gloved applause.");
    type("\r");
    await("A Turn About the Room");
}

TEST(the_list_remembers_and_the_run_is_untouched)
{
    launch("softwind --seed 5");
    await("Turn 0");
    take_turns("..");
    type("te");
    await("0 of 40 solved");
    type("\r");
    await("par 2");
    take_turns("ll");
    await("That is par.");
    type("Q");
    await("1 of 40 solved");
    type("q");
    await("Resume at depth 1, turn 2");
    type("q");
    assert_int_equal(await_exit(), 0);
    launch("softwind --etude 2");
    await("A Turn About the Room");
    type("Q");
    await("1 of 40 solved");
    assert_has(screen(), "at par");
}

TEST(it_all_works_with_the_mouse)
{
    launch("softwind");
    await("Etudes: small");
    click_on("Etudes: small");
    await("0 of 40 solved");
    click_on("Mind the Gap");
    await("par 2");
    take_turns("l");
    click_on("restart");
    await("Undo a move");
    click_on("Undo a move");
    await("Turn 0");
}

TEST(a_level_file_with_a_goal_is_played_as_one_and_a_failure_offers_undo)
{
    write_text("a.ini", "[level]\ngoal = leave\nrow = @.^>\n");
    launch("softwind --level a.ini");
    await("Reach the stairs");
    take_turns("ll");
    await("Not like that");
    type("u");
    await("Turn 1");
    type("n");
    await("cannot be solved from here");
}

TEST(a_screen_reader_hears_the_goal_the_keys_and_the_result)
{
    launch("env TERM=dumb softwind --etude 1 --screen-reader");
    await("Be rid of them all, untouched. Par 2.");
    assert_has(raw_output(), "u: undo. R: restart. n: hint.");
    type("l");
    await("Turn 1.");
    type("u");
    await("Undone.");
    type("l");
    await_output("Turn 1.", 2);
    type("l");
    await("Solved in 2 moves");
    assert_lacks(raw_output(), "\033");
}

TEST(an_etudes_top_row_has_no_favour_or_wind)
{
    launch("softwind --etude 1");
    await("Turn 0");
    assert_has(screen_row(0), "Depth 1");
    assert_lacks(screen_row(0), "Favour");
    assert_lacks(screen_row(0), "Wind");
}
