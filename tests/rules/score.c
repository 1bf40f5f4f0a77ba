#include "support/scene.h"

#define ROOMS \
    "\n[room A]\narea = 0,0 to 1,0\n[room B]\narea = 3,0 to 4,0\n[room C]\narea = 6,0 to 7,0"

TEST(a_room_scores_once_and_only_if_crossed_unhurt)
{
    given("@.+.^+.>" ROOMS);
    play("3 east");
    assert_int_equal(status()->score, 10);
    play("2 west, 5 east");
    assert_int_equal(status()->score, 20);
    given("@.+.^+.>" ROOMS);
    play("6 east");
    assert_int_equal(status()->score, 10);
    play("east, descend");
    assert_int_equal(status()->score, 120);
}

TEST(a_win_scores_and_a_kill_does_not)
{
    given("@s>\nway-down = wins");
    while (count_of(SW_MONSTER))
        play("east");
    assert_int_equal(status()->score, 0);
    play(status()->at.x == 0 ? "2 east, descend" : "east, descend");
    assert_int_equal(status()->score, 1000);
}
