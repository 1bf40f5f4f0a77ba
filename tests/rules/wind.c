#include "support/scene.h"

TEST(it_is_soft_then_rises_and_stops_healing_then_angers_and_hurts)
{
    given("@..S\nwind = 80");
    her()->body.health = 2;
    play("79 wait");
    assert_int_equal(status()->wind_turns, 1);
    play("wait");
    assert_int_equal(status()->wind, SW_WIND_RISING);
    assert_said("a gale is 20 turns off");
    play("19 wait");
    assert_int_equal(status()->body.health, 9);
    assert_false(thing_at(3, 0)->angry);
    play("wait");
    assert_int_equal(status()->wind, SW_WIND_GALE);
    assert_true(thing_at(3, 0)->angry);
    sw_remove(world(), the(SW_MONSTER));
    play("45 wait");
    assert_string_equal(status()->ending, "killed by the gale");
}

TEST(it_starts_afresh_on_each_level)
{
    given("@>\nwind = 4");
    play("east, 5 wait, descend");
    assert_int_equal(status()->wind, SW_WIND_SOFT);
    assert_int_equal(status()->wind_turns, content()->depths[1].wind);
}
