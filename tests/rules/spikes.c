#include "rules/spikes.h"
#include "support/scene.h"

static int harm(void)
{
    return 20 - status()->body.health;
}

/* The harm of these commands over many seeds, with a bit for each amount. */
static unsigned harms_of(const char *commands)
{
    unsigned harms = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        given_with((sw_setup){.seed = seed}, "@^.");
        play(commands);
        harms |= 1U << harm();
    }
    return harms;
}

TEST(spikes_are_down_on_turns_zero_and_one_unless_offset)
{
    given("@^o\nplace = o spikes offset=1");
    for (int turn = 0; turn < 9; turn++) {
        assert_int_equal(status()->turn, turn);
        assert_int_equal(thing_at(1, 0)->state, turn % 4 < 2 ? SW_RESTING : SW_RAISED);
        assert_int_equal(thing_at(1, 0)->trembling, turn % 4 == 1);
        assert_int_equal(thing_at(2, 0)->state, (turn + 1) % 4 < 2 ? SW_RESTING : SW_RAISED);
        play("wait");
    }
}

TEST(entering_costs_one_while_down_and_four_to_seven_while_up)
{
    assert_int_equal(harms_of("2 east"), 1U << 1);
    assert_int_equal(harms_of("2 wait, east"), 0xfU << 4);
    assert_int_equal(harms_of("3 wait, east"), 0xfU << 4);
}

TEST(rising_under_her_costs_four_to_seven_more_and_only_once)
{
    assert_int_equal(harms_of("wait, east"), 0xfU << 5);
    assert_int_equal(harms_of("east, 3 wait"), 0xfU << 5);
}

TEST(a_monster_is_hurt_only_by_spikes_that_are_up_or_rising_and_stays_calm)
{
    given("@..^S");
    play("wait");
    assert_at(where(the(SW_MONSTER)), 3, 0);
    assert_int_equal(the(SW_MONSTER)->body.health, 500);
    play("wait");
    assert_in_range(the(SW_MONSTER)->body.health, 493, 496);
    assert_false(the(SW_MONSTER)->mind.angry);
    given("@..Su\nplace = u spikes offset=2");
    play("east");
    assert_in_range(the(SW_MONSTER)->body.health, 493, 496);
}

TEST(a_lever_holds_its_spikes_down_and_frees_them)
{
    given("/@^");
    play("west");
    assert_int_equal(thing_at(0, 0)->state, SW_PULLED);
    play("east, 6 wait, west");
    assert_int_equal(harm(), 0);
    play("west");
    assert_int_equal(status()->turn, 10);
    assert_int_equal(thing_at(2, 0)->state, SW_RAISED);
}

TEST(a_named_lever_holds_only_its_own_and_two_may_share_them)
{
    given("l@l\n"
          "x.^\n"
          "place = l lever name=Left\n"
          "place = x spikes lever=left");
    play("west, east, east");
    assert_int_equal(thing_at(0, 1)->state, SW_HELD);
    assert_int_equal(thing_at(2, 1)->state, SW_RAISED);
    assert_string_equal(thing_at(0, 0)->label, "left");
}

TEST(a_lever_reaches_its_spikes_over_the_bus)
{
    given("@/^");
    sw_pull(world(), her(), the(SW_LEVER));
    assert_int_equal(the(SW_SPIKES)->state, SW_RESTING);
    sw_bus_deliver(world()->bus);
    assert_int_equal(the(SW_SPIKES)->state, SW_HELD);
}

TEST(spikes_that_she_leaves_behind_cannot_follow_her_down)
{
    for (int delay = 0; delay < SW_SPIKE_PERIOD; delay++) {
        given("@x\nplace = x way-down\nplace = x spikes");
        play(format("%d wait, east", delay));
        const int before = harm();
        play("descend, 4 wait");
        assert_lacks(said(), "catch you");
        assert_true(harm() <= before);
    }
}

TEST(remembered_spikes_keep_time)
{
    given("^@.........");
    play("9 east, wait");
    assert_false(thing_at(0, 0)->lit);
    assert_int_equal(thing_at(0, 0)->state, SW_RAISED);
}
