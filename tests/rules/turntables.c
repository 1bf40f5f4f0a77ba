/* In drawings, T is a hub whose beat ends turn 1. */
#include "support/scene.h"

static void given_hub(const char *drawing)
{
    given(format("%s\nplace = T terrain turntable offset=3", drawing));
}

TEST(it_turns_her_a_quarter_clockwise_on_every_fourth_turn)
{
    given_hub(".@.\n.T.\n...");
    assert_at(sw_view_forecast(view(), (sw_command){.type = SW_COMMAND_WAIT}).at, 2, 1);
    play("wait");
    assert_at(status()->at, 2, 1);
    play("3 wait");
    assert_at(status()->at, 2, 1);
    play("wait");
    assert_at(status()->at, 1, 2);
    given_hub("@..\n.T.\n...");
    play("wait");
    assert_at(status()->at, 2, 0);
}

TEST(the_hub_itself_stays_still)
{
    given_hub(".@.\n.T.\n...");
    play("south");
    assert_at(status()->at, 1, 1);
}

static void hold_monsters_still(void)
{
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        monster->mind.stuck = true;
}

TEST(four_riders_change_places_at_once)
{
    given_hub("@.S\n.T.\nS.S");
    const sw_object *next = object_at(2, 0);
    hold_monsters_still();
    play("wait");
    assert_at(status()->at, 2, 0);
    assert_at(where(next), 2, 2);
    assert_true(sw_is(object_at(0, 0), SW_MONSTER));
}

TEST(a_rider_that_is_refused_holds_up_those_behind)
{
    given_hub("@.S\n.T.\n..=");
    hold_monsters_still();
    play("wait");
    assert_at(status()->at, 0, 0);
    assert_at(where(the(SW_MONSTER)), 2, 0);
    given_hub("@#.\n.T.\n...");
    play("wait");
    assert_at(status()->at, 0, 0);
}

TEST(it_turns_a_monster_into_a_pit_but_not_her_or_a_flyer)
{
    given_hub("S.O\n.T.\nO.@");
    hold_monsters_still();
    play("wait");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_at(status()->at, 2, 2);
    given_hub("f..\n.T.\n..@");
    hold_monsters_still();
    play("wait");
    assert_at(where(the(SW_MONSTER)), 0, 0);
}
