#include "support/scene.h"

TEST(a_key_is_taken_by_stepping_on_it)
{
    given("@kk");
    play("2 east");
    assert_int_equal(status()->keys, 2);
    assert_map("..@");
    assert_said("You take a key, and now have 2 keys.");
}

TEST(a_chest_without_a_key_says_so)
{
    given("@=");
    play("east");
    assert_said("The chest is locked, and you have no key.");
    assert_int_equal(thing_at(1, 0)->state, SW_RESTING);
}

TEST(a_chest_opens_once_and_gives_four_to_ten_health_at_the_second_bump)
{
    unsigned gains = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        given_with((sw_setup){.seed = seed}, "@kk=");
        play("3 east");
        assert_int_equal(status()->keys, 1);
        assert_int_equal(status()->body.health, 20);
        play("east");
        gains |= 1U << (status()->body.health - 20);
        play("east");
        assert_string_equal(heard(), "exhausted ");
        assert_int_equal(status()->keys, 1);
        assert_map("..@=");
    }
    assert_int_equal(gains, 0x7f0);
}

TEST(health_strength_and_speed_act_at_once_and_health_passes_its_limit)
{
    given("@!%\"");
    play("3 east");
    assert_in_range(status()->body.health, 24, 30);
    assert_int_equal(status()->body.limit, 20);
    assert_in_range(status()->body.strength, 5, 6);
    assert_in_range(status()->body.speed, 6, 7);
}

TEST(an_antidote_waits_in_the_pack_and_cures_all_three)
{
    given("@Aw\n"
          ".l.\n"
          "place = w decor pot curse=weakness\n"
          "place = l decor pot curse=lethargy");
    play("east");
    assert_int_equal(submit("use antidote").outcome, SW_REFUSED);
    play("east, south");
    assert_true(status()->body.strength == 3 && status()->body.speed == 4);
    her()->body.poison = 9;
    play("use antidote");
    assert_true(status()->body.strength == 4 && status()->body.speed == 5);
    assert_int_equal(status()->body.poison, 0);
    assert_string_equal(submit("use antidote").reason, "That is not in your pack.");
}

TEST(decor_is_searched_once)
{
    given("@d\nplace = d decor crate holds=key curse=weakness");
    play("3 east");
    assert_string_equal(heard(), "searched packed weakened exhausted exhausted ");
    assert_int_equal(status()->keys, 1);
    assert_int_equal(status()->body.strength, 3);
}

TEST(the_pathfinder_walks_the_shortest_path_a_step_a_turn_and_vanishes)
{
    given("@(=^>\n"
          ".....");
    play("east, use pathfinder");
    for (int x = 2; x <= 4; x++) {
        assert_at(where(the(SW_PATHFINDER)), x, 0);
        play("wait");
    }
    assert_int_equal(count_of(SW_PATHFINDER), 0);
    assert_string_equal(heard(), "waited vanished ");
}

TEST(a_pathfinder_with_nowhere_to_go_vanishes)
{
    given("@(#>");
    play("east, use pathfinder");
    assert_int_equal(count_of(SW_PATHFINDER), 0);
}

TEST(a_mimic_is_a_chest_until_bumped_and_costs_no_key)
{
    given("@kM");
    play("east, 5 wait");
    assert_ptr_equal(thing_at(2, 0)->kind, kind_of(SW_CHEST, "chest"));
    assert_lacks(heard(), "hit");
    play("east");
    assert_ptr_equal(thing_at(2, 0)->kind, kind_of(SW_MONSTER, "mimic"));
    assert_int_equal(status()->keys, 1);
    the(SW_MONSTER)->body.health = 1;
    play("east");
    assert_map(".@%");
}

TEST(attributes_keys_and_pack_come_down_the_stairs)
{
    given("@kA%>");
    assert_int_equal(submit("descend").outcome, SW_REFUSED);
    play("4 east");
    const sw_body before = status()->body;
    play("descend");
    assert_int_equal(status()->depth, 2);
    assert_memory_equal(&status()->body, &before, sizeof before);
    assert_int_equal(status()->keys, 1);
    assert_int_equal(sw_view_carried(view(), kind_of(SW_LOOT, "antidote")), 1);
    assert_int_equal(submit("descend").outcome, SW_REFUSED);
}

TEST(the_last_way_down_wins)
{
    given_with((sw_setup){.depth = sw_content_depths(content())}, "@>");
    play("east, descend");
    assert_int_equal(status()->fate, SW_WON);
}
