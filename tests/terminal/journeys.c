#include "support/screen.h"

TEST(resting_says_its_cost_first)
{
    launch_level("", "row = @^..>\nwind = 470", "");
    take_turns("ll");
    type("r");
    await("of the wind's 468 turns");
    assert_int_equal(turn_shown(), 2);
    type("r");
    await("fully rested");
}

TEST(an_unsafe_way_down_gives_no_hint_to_explore)
{
    launch_level("", "row = ..........@s>\nplace = s monster pink-slime", "");
    type(">");
    await("is in the way");
    assert_lacks(screen(), "to explore");
}
