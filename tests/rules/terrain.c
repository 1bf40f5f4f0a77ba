/* Ice and a current are made in data alone. In drawings, - is ice and ~ flows east. */
#include "dungeon/passage.h"
#include "support/scene.h"

static sw_passage passage_east(void)
{
    return sw_ask_entry(world(), sw_walker(world(), her()), sw_step(status()->at, SW_EAST),
                        SW_EAST);
}

TEST(one_answer_gives_the_tiles_the_landing_and_what_is_met)
{
    given("@---=");
    const sw_passage slide = passage_east();
    assert_int_equal(slide.result, SW_ENTERED);
    assert_int_equal(slide.length, 3);
    assert_at(slide.landing, 3, 0);
    assert_ptr_equal(slide.obstacle, the(SW_CHEST));
    assert_map("@---=");
    given("@=");
    assert_int_equal(passage_east().result, SW_BUMPED);
    given("@O");
    assert_int_equal(passage_east().result, SW_BLOCKED);
}

TEST(she_slides_until_the_ice_ends_or_something_stops_her)
{
    static const char *const cases[][2] = {
        {"@---..", ".---@."}, {"@---", ".--@"},     {"@---O", ".--@O"},
        {"@---=", ".--@="},   {"@-x--.", ".-@--."},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        given(format("%s\nplace = x terrain ice\nplace = x spikes", cases[i][0]));
        play("east");
        assert_map(cases[i][1]);
        assert_int_equal(status()->turn, 1);
        assert_lacks(heard(), "locked-out");
    }
}

TEST(she_takes_what_she_slides_over_and_strikes_nobody)
{
    given("@-x-F\nplace = x terrain ice\nplace = x key");
    play("east");
    assert_int_equal(status()->keys, 1);
    assert_lacks(said(), "You hit");
    assert_lacks(said(), "You miss");
}

TEST(a_leap_clears_ice_and_slides_from_its_landing)
{
    given("@-..");
    play("leap east");
    assert_map(".-@.");
    given("@.--.");
    play("leap east");
    assert_map("..--@");
}

TEST(a_monster_flinches_across_ice_into_a_pit_but_a_flyer_does_not)
{
    given("@..S--O");
    play("east");
    assert_map(".@..--.");
    given("@..f--O");
    play("east");
    assert_map(".@..f-O");
}

TEST(a_monster_that_looks_does_not_slide_into_a_pit_and_finds_the_way_round)
{
    given("@O--B\n.....");
    play("9 wait");
    assert_int_equal(count_of(SW_PIT), 1);
    assert_int_equal(sw_distance(where(the(SW_MONSTER)), status()->at), 1);
}

TEST(a_chaser_takes_the_ice_where_that_is_quicker)
{
    given("@.----.\n.#####B\n.......");
    the(SW_MONSTER)->mind.pursuit = 8;
    play("2 wait");
    assert_at(where(the(SW_MONSTER)), 1, 0);
}

TEST(a_current_carries_everyone_one_tile_each_turn)
{
    given("@~~~.");
    play("east");
    assert_map(".~@~.");
    play("wait");
    assert_map(".~~@.");
    play("west");
    assert_map(".~~@.");
    given("@#xx~.\nplace = x terrain east-current\nplace = x monster sack habit=stays");
    play("wait");
    assert_map("@#~SS.");
}

TEST(a_current_drops_a_monster_into_a_pit_but_not_her)
{
    given("@~O#xO\nplace = x terrain east-current\nplace = x monster sack habit=stays");
    play("east");
    assert_map(".@O#~.");
}

TEST(terrain_has_its_effect_on_whoever_enters)
{
    with_data("[terrain bog]\nglyph = b\neffect = slow 2\n");
    given("@b\nplace = b terrain bog");
    assert_has(sw_view_describe(view(), thing_at(1, 0)).text, "Takes 2 Speed");
    play("east");
    assert_int_equal(status()->body.lethargy, 2);
}

TEST(terrain_with_a_verb_that_could_set_off_more_terrain_is_refused)
{
    sw_errors errors = {0};
    const sw_source source = source_of("[terrain geyser]\nglyph = g\neffect = scatter 2\n");
    assert_null(sw_content_load(&source, 1, &errors));
    assert_has(errors.lines[0], "so it cannot scatter");
}

TEST(each_terrain_is_announced_once_whatever_its_direction)
{
    given("@+xy\nplace = x terrain east-belt\nplace = y terrain west-belt");
    ((sw_plan *)world()->plan)->rules.announces_monsters = true;
    play("east");
    const char *first = strstr(said(), "The belt is running.");
    assert_non_null(first);
    assert_lacks(first + 1, "The belt is running.");
    play("wait");
    assert_lacks(said(), "The belt is running.");
}
