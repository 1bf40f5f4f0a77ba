#include "support/scene.h"

TEST(a_leap_goes_two_tiles_and_strikes_without_fail)
{
    EACH_SEED (seed, 10) {
        given_with((sw_setup){.seed = seed}, "@..f.");
        play("leap east");
        assert_map("..@..");
        assert_int_equal(status()->leaps, 1);
        assert_int_equal(status()->turn, 1);
    }
}

TEST(it_needs_two_clear_tiles_that_she_can_see)
{
    static const char *const blocked[] = {"@.#", "@#.", "@=.", "@.=", "@S.",
                                          "@.S", "@O.", "@.O", "@+."};
    for (int i = 0; i < SW_COUNT(blocked); i++) {
        given(blocked[i]);
        assert_int_equal(submit("leap east").outcome, SW_REFUSED);
    }
}

TEST(it_clears_spikes_but_not_an_announcer)
{
    given("@x.\nplace = x spikes offset=2\nplace = x announcer Hello.");
    play("leap east");
    assert_int_equal(status()->body.health, 20);
    assert_said("Hello.");
}

TEST(she_holds_two_and_a_kill_by_a_hazard_returns_one)
{
    given("@......SO");
    play("2 leap east");
    assert_int_equal(submit("leap west").outcome, SW_REFUSED);
    play("2 east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->leaps, 1);
    given("@..SO");
    play("east");
    assert_int_equal(status()->leaps, 2);
}

TEST(a_leap_comes_back_though_she_spent_more_than_she_can_now_hold)
{
    given("@......SO");
    play("2 leap east");
    carry("pincushion");
    play("2 east");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->leaps, 1);
}

TEST(a_kill_by_a_mark_returns_one_too)
{
    given("p..@..s");
    world()->run.leaps_spent = 2;
    world()->run.heading = SW_EAST;
    object_at(6, 0)->body.health = 1;
    play("4 wait");
    assert_int_equal(status()->leaps, 1);
}
