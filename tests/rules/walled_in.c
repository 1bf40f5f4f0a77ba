/* Nothing may leave her with no way to finish the level. */
#include "rules/bare_floor.h"
#include "support/scene.h"

#define CRACKED "\nplace = c plate cracked-floor"

TEST(cracked_floor_holds_while_it_is_her_only_way_back)
{
    given(">@c.." CRACKED);
    play("3 east, wait");
    assert_int_equal(count_of(SW_PIT), 0);
    play("3 west");
    assert_map(">@O..");
    given(".@c.>" CRACKED);
    play("2 east");
    assert_map("..O@>");
}

TEST(it_also_holds_while_the_keeper_is_beyond_it)
{
    given("T........@c.>\nway-down = barred\nplace = T monster turnkey habit=stays" CRACKED);
    play("2 east");
    assert_int_equal(count_of(SW_PIT), 0);
}

TEST(she_is_handed_back_from_a_leap_swap_slide_or_current_with_no_way_out)
{
    static const char *const cases[][3] = {
        {">@=.", "slippers", "leap east"},
        {">@=S", "mirror", "use mirror 3 0"},
        {">@~.", "veil", "east"},
        {"#>##\n#@#.\n#-#.\n#-~.", "veil", "south, east"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        given(cases[i][0]);
        carry(cases[i][1]);
        play(cases[i][2]);
        assert_said("hands you back");
        assert_true(status()->at.x <= 1);
    }
    given(">@=.\n....");
    carry("slippers");
    play("leap east");
    assert_at(status()->at, 3, 0);
}

TEST(a_mason_never_takes_her_last_step)
{
    given("n..@.\nplace = n monster mason");
    play("east");
    assert_false(sw_create_on_bare_floor(world(), kind_of(SW_BLOCK, "masonry"), (sw_point){3, 0}));
    assert_true(sw_create_on_bare_floor(world(), kind_of(SW_BLOCK, "masonry"), (sw_point){2, 0}));
}

TEST(nothing_is_built_for_good_across_her_only_way)
{
    with_data("[loot train]\nleaves = railing\n");
    given(">@...\n##...");
    carry("train");
    play("2 east, south");
    assert_map(">..|.\n##.@.");
}

TEST(check_reports_terrain_that_has_no_way_out)
{
    sw_errors errors = {0};
    assert_false(sw_level_check(
        content(), source_of("[level]\nrow = >@~.\nplace = ~ terrain east-current"), &errors));
    assert_has(errors.lines[0], "terrain can take her to 3,0");
}
