#include "rules/combat.h"
#include "support/scene.h"

enum { BLOWS = 6000 };

/* Counts her blows by the Health that each took, with misses as 0. */
static void tally_blows(int counts[8])
{
    sw_object *foe = the(SW_MONSTER);
    for (int i = 0; i < BLOWS; i++) {
        foe->body.health = 100;
        sw_attack(world(), her(), foe);
        counts[sw_min(100 - foe->body.health, 7)]++;
    }
}

/* At Speed 5 each, the defender must beat her by 3: 6 of the 36 pairs of rolls. */
TEST(the_attacker_adds_two_and_wins_ties)
{
    int counts[8] = {0};
    given("@S");
    the(SW_MONSTER)->body.speed = 5;
    tally_blows(counts);
    assert_in_range(counts[0], BLOWS / 6 - 90, BLOWS / 6 + 90);
    assert_int_equal(sw_hit_chance(5, 5, false), 83);
    assert_int_equal(sw_hit_chance(0, 2, false), 100);
    assert_int_equal(sw_hit_chance(0, 3, false), 75);
}

TEST(a_cornered_monster_cannot_dodge_and_a_hit_does_one_to_strength)
{
    int counts[8] = {0};
    given("@S");
    the(SW_MONSTER)->body.speed = 99;
    the(SW_MONSTER)->mind.cornered = true;
    tally_blows(counts);
    assert_int_equal(counts[0] + counts[5] + counts[6] + counts[7], 0);
    for (int damage = 1; damage <= 4; damage++)
        assert_in_range(counts[damage], BLOWS / 4 - 120, BLOWS / 4 + 120);
}

TEST(health_returns_a_point_at_a_time_up_to_its_limit)
{
    with_data("[player princess]\nrecovery = 5");
    given("@");
    her()->body.health = 18;
    play("4 wait");
    assert_int_equal(status()->body.health, 18);
    play("wait");
    assert_int_equal(status()->body.health, 19);
    play("20 wait");
    assert_int_equal(status()->body.health, 20);
}

TEST(a_frogs_blow_poisons)
{
    given("@F");
    her()->body.speed = 0;
    play("wait");
    assert_has(heard(), "hit poisoned ");
    assert_true(status()->body.poison > 0);
}

TEST(poison_drains_until_it_runs_out)
{
    given("@");
    her()->body.poison = 3;
    play("4 wait");
    assert_int_equal(status()->body.health, 17);
    assert_string_equal(heard(), "waited drained waited drained waited drained recovered waited ");
}

TEST(at_no_health_the_run_is_over_and_nothing_else_happens)
{
    given("B@B");
    her()->body = (sw_body){.health = 1, .limit = 20, .strength = 1};
    play("wait");
    assert_string_equal(heard(), "waited hit died ");
    assert_int_equal(status()->fate, SW_DEAD);
    assert_string_equal(status()->ending, "killed by a brute");
    assert_int_equal(submit("wait").outcome, SW_REFUSED);
}

TEST(poison_can_kill)
{
    given("@");
    her()->body.health = her()->body.poison = 1;
    play("wait");
    assert_string_equal(status()->ending, "killed by poison");
}

TEST(a_blow_whose_effect_removes_its_target_is_sound)
{
    with_data("[player princess]\nstrength = 1\neffect = perish\n");
    given("@S");
    play("east");
    assert_map("@.");
}
