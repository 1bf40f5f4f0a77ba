/* How the screen tells where each way down leads. */
#include "support/screen.h"

static void launch_between_two_ways(const char *flags)
{
    launch_level("", "row = >.@.<\nplace = < way-down branch=1\n", flags);
    await_cursor_on('@');
}

TEST(the_map_numbers_each_way_down_and_gives_its_risk_and_reward)
{
    launch_between_two_ways("--ascii");
    await(">2 The ");
    assert_has(screen(), ">1 The ");
    assert_has(screen(), ">1. @ . >2");
    assert_int_equal(count_in(screen(), "Risk: "), 1);
    assert_int_equal(count_in(screen(), "Reward: "), 2);
}

TEST(so_does_the_list_of_places)
{
    launch_between_two_ways("");
    type("g");
    await("way down, 2 east, to The ");
    assert_has(screen(), "way down, 2 west, to The ");
}

TEST(a_fight_is_not_written_over)
{
    launch_level("",
                 "row = >.@.<..l\nrow = .......l\nplace = < way-down branch=1\nplace = l monster "
                 "lancer\n[room R]\narea = 0,0 to 7,1\nbrisk = 20\n",
                 "");
    await("lancer");
    await_cursor_on('@');
    assert_lacks(screen(), "Reward");
}
