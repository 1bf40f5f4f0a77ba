#include "support/scene.h"

TEST(on_open_floor_they_all_copy_her_step)
{
    given("....S....\n"
          ".........\n"
          ".........\n"
          ".S..@..S.\n"
          ".........\n"
          "...S.....");
    play("east");
    assert_map(".....S...\n"
               ".........\n"
               ".........\n"
               "..S..@..S\n"
               ".........\n"
               "....S....");
}

TEST(when_she_waits_they_circle_clockwise)
{
    given("@..S\n....\n....\n....");
    play("wait");
    assert_at(where(the(SW_MONSTER)), 2, 1);
    play("2 wait");
    assert_at(where(the(SW_MONSTER)), 0, 3);
}

TEST(with_no_way_straight_back_it_tries_her_right_and_then_her_left)
{
    given("....\n@..S\n....");
    play("east");
    assert_at(where(the(SW_MONSTER)), 3, 2);
    given("....\n@..S");
    play("east");
    assert_at(where(the(SW_MONSTER)), 3, 0);
}

TEST(the_farthest_moves_first_and_so_makes_room)
{
    given("@.SS..");
    sw_put(world(), object_at(3, 0), (sw_point){4, 0});
    sw_put(world(), object_at(2, 0), (sw_point){3, 0});
    object_at(4, 0)->kind = kind_of(SW_MONSTER, "lancer");
    play("east");
    assert_map(".@..SL");
}

TEST(it_backs_into_a_pit_fills_it_and_leaves_what_it_carried)
{
    given("@..xO\n.....\nplace = x monster sack holds=key");
    play("east");
    assert_map(".@..k\n.....");
    assert_said("The sack falls into the pit.");
    assert_lacks(said(), "dies");
    assert_ptr_equal(sw_view_fallen(view(), (sw_point){4, 0}), kind_of(SW_MONSTER, "sack"));
    play("3 east");
    assert_int_equal(status()->keys, 1);
    assert_null(sw_view_fallen(view(), (sw_point){4, 0}));
}

TEST(it_backs_onto_raised_spikes_and_is_not_angered)
{
    given("@..Sx\n.....\nplace = x spikes offset=2");
    play("east");
    assert_in_range(500 - the(SW_MONSTER)->body.health, 4, 7);
    assert_false(the(SW_MONSTER)->mind.angry);
}

TEST(it_pulls_a_lever_and_that_is_its_move)
{
    given("@..S/\n^....");
    play("east");
    assert_map(".@.S/\n^....");
    assert_int_equal(the(SW_SPIKES)->state, SW_HELD);
    assert_false(the(SW_MONSTER)->mind.cornered);
}

TEST(it_breaks_decor_and_takes_its_curse)
{
    given("@..sx\n.....\nplace = x decor pot curse=weakness holds=key");
    play("east");
    assert_map(".@.sk\n.....");
    assert_int_equal(the(SW_MONSTER)->body.weakness, 1);
}

TEST(a_retreat_that_she_did_not_press_is_careful)
{
    given("@.Sx\nplace = x spikes offset=2");
    play("wait");
    assert_true(the(SW_MONSTER)->mind.cornered);
    given("@.SO");
    play("wait");
    assert_map("@.SO");
}

TEST(with_manners_it_waits_for_spikes_to_sink_and_without_it_does_not)
{
    given("@...xS\nplace = x spikes offset=2");
    play("wait");
    assert_lacks(heard(), "spiked");
    given("@...xB\nplace = x spikes offset=2");
    play("wait");
    assert_has(heard(), "spiked");
}

TEST(a_fly_crosses_pits_and_spikes_unharmed)
{
    given("@..fO^");
    play("east");
    assert_map(".@..f^");
    play("east, wait, wait");
    assert_int_equal(the(SW_MONSTER)->body.health, 4);
    assert_int_equal(count_of(SW_PIT), 1);
}

TEST(a_porter_shoves_whoever_is_behind_it)
{
    given("@..PSO");
    play("east");
    assert_map(".@..P.");
    given("@..PS#");
    play("east");
    assert_true(object_at(3, 0)->mind.cornered);
}

TEST(she_will_not_walk_into_a_pit)
{
    given("@O");
    assert_int_equal(submit("east").outcome, SW_REFUSED);
}

TEST(stepping_next_to_a_cornered_monster_strikes_it)
{
    given("@..S");
    play("east");
    assert_lacks(heard(), "hit");
    play("east");
    assert_said("You hit the sack");
}
