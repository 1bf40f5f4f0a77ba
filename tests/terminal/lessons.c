/* The lessons, and her place in them. */
#include <signal.h>

#include "support/screen.h"

TEST(the_lessons_name_her_own_keys_and_check_that_she_looks)
{
    write_text("config", "[keys]\nskip = z\n");
    launch("softwind --learn --config config");
    await("z skips");
    type("\t");
    await("Looking");
    type("\r");
    await("The way on is unlocked.");
    type("z");
    await("The Strongroom");
}

static const char *hear_lessons(const char *keys)
{
    return run(format("printf '%s' | softwind --learn --screen-reader", keys)).out;
}

TEST(a_killed_game_carries_on_at_the_lesson_after_the_last_that_was_passed)
{
    launch("softwind --learn");
    await("The Nursery");
    type("\t");
    await("Looking");
    type("\r");
    await("The way on is unlocked.");
    send_signal(SIGKILL);
    await_exit();
    launch("softwind --learn");
    await("Carry on at lesson 2: The Strongroom");
    type("\r");
    await("Step on the key");
}

TEST(she_may_begin_again_and_then_has_a_new_place)
{
    assert_lacks(hear_lessons("NNN"), "Carry on");
    const char *said = hear_lessons("bN");
    assert_has(said, "Carry on at lesson 4: The Schoolroom");
    assert_has(said, "The Nursery. Walk");
    assert_has(hear_lessons(""), "Carry on at lesson 2: The Strongroom");
    assert_lacks(run("softwind --learn --screen-reader --name Ada </dev/null").out, "Carry on");
}

TEST(giving_up_does_not_sound_like_losing_a_run)
{
    const char *said = hear_lessons("Qn");
    assert_has(said, "Stop practising?");
    assert_lacks(said, "for good");
}

TEST(the_report_counts_earlier_lessons_apart)
{
    hear_lessons("NN");
    assert_has(hear_lessons("cNQy"), "Lessons passed: 0. Skipped: 1. Done earlier: 2.");
    assert_has(hear_lessons(""), "Carry on at lesson 4");
}

TEST(every_lesson_can_be_carried_on_from_with_its_instructions)
{
    hear_lessons("N");
    const char *said = hear_lessons("");
    int lesson = 2;
    for (; !strstr(said, "The Back Stairs"); lesson++) {
        said = hear_lessons("cN");
        assert_in_range(lesson, 2, 40);
        const char *name = strstr(said, format("Carry on at lesson %d: ", lesson));
        assert_non_null(name);
        name = strchr(name, ':') + 2;
        assert_has(said, format("\n%.*s. ", (int)strcspn(name, "\n"), name));
    }
    assert_has(hear_lessons(""), format("Carry on at lesson %d: The Back Stairs", lesson));
}
