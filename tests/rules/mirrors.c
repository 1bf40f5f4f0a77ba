/* In drawings, ] is a mirror. */
#include "support/scene.h"

static void given_mirror(const char *drawing)
{
    given(format("%s\nplace = ] terrain mirror", drawing));
}

TEST(a_monster_beside_a_mirror_takes_the_opposite_step)
{
    given_mirror(".....\n@..S]\n.....");
    play("north");
    assert_map("@....\n....]\n...S.");
    assert_said("The sack follows you in the mirror, backwards.");
    given_mirror("@...S\n....]");
    play("east");
    assert_map(".@.S.\n....]");
}

TEST(so_stepping_away_backs_it_into_a_pit)
{
    given_mirror(".@..SO\n....].");
    assert_string_equal(
        sw_view_forecast(view(), (sw_command){.type = SW_COMMAND_STEP, .direction = SW_WEST})
            .effect,
        "kills sack");
    play("west");
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_int_equal(status()->favour, 1);
}

TEST(it_moves_as_usual_if_it_is_further_off_or_blocked_or_she_waits)
{
    given_mirror(".@..S.]");
    play("west");
    assert_map("@..S..]");
    given_mirror(".@..S\n....]");
    play("west");
    assert_map("@..S.\n....]");
    given_mirror("@...S]");
    play("wait");
    assert_map("@..S.]");
}

TEST(one_that_can_strike_does_so_instead)
{
    given_mirror("@.B.\n..].");
    play("east");
    assert_lacks(heard(), "mirrored");
    assert_map(".@B.\n..].");
}
