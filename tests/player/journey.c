#include "softwind/journey.h"

#include "levels/proof.h"
#include "support/scene.h"

static const sw_goal explore = {.errand = SW_EXPLORE};
static const sw_goal way_down = {.errand = SW_TO_WAY_DOWN};
static const sw_goal rest = {.errand = SW_REST};

/* Returns why it ended. */
static const char *go(sw_goal goal)
{
    sw_journey journey = {.goal = goal};
    sw_command command;
    const char *why;
    while (sw_journey_next(&journey, view(), &command, &why)) {
        play(sw_command_format(command).text);
        assert_in_range(journey.steps, 1, 500);
    }
    return format("%s", why);
}

TEST(running_stops_at_a_wall_an_opening_a_door_or_beside_a_thing)
{
    static const struct {
        const char *level;
        int x, y;
    } cases[] = {{"@....\n.....", 4, 0}, {"@....\n##.##", 2, 0},        {"@...+.", 3, 0},
                 {"@....\n...k.", 3, 0}, {"@..##\n##.##\n##...", 4, 2}, {"#.\n@.\n#.", 1, 1}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        sw_goal goal;
        given(cases[i].level);
        assert_true(sw_goal_parse("run east", &goal, &(sw_errors){0}));
        assert_string_equal(go(goal), "");
        assert_at(status()->at, cases[i].x, cases[i].y);
    }
}

TEST(exploring_opens_doors_and_picks_things_up_but_bumps_nothing)
{
    given("k.@.+..=\n#####&.A");
    assert_has(go(explore), "a chest is waiting");
    assert_int_equal(status()->keys, 1);
    assert_int_equal(count_of(SW_LOOT), 0);
    assert_int_equal(the(SW_CHEST)->state, SW_RESTING);
}

TEST(it_stops_for_a_new_monster_an_announcement_or_marks)
{
    given("@.+......S");
    go(explore);
    assert_int_equal(status()->at.x, 2);
    given("@.x..........\nplace = x announcer Halt.");
    go(explore);
    assert_int_equal(status()->at.x, 2);
    given("p..@..............");
    go(explore);
    assert_int_equal(status()->turn, 3);
}

TEST(it_will_not_take_a_step_that_is_not_safe_nor_attack)
{
    given("@.B>");
    assert_has(go(way_down), "not safe");
    given("@S>");
    assert_has(go(way_down), " is in the way");
    assert_int_equal(status()->turn, 0);
}

TEST(a_route_never_dances_with_a_monster_that_copies_her)
{
    sw_command command;
    given(".....\n@B..>\n.....");
    assert_true(sw_view_route(view(), way_down, &command));
    assert_int_equal(command.direction, SW_EAST);
}

TEST(it_goes_round_spikes_if_it_can)
{
    given("@^>\n.#.\n.#.\n...");
    play("3 south, 3 north");
    assert_string_equal(go(way_down), "");
    assert_at(status()->at, 2, 0);
    assert_int_equal(status()->body.health, 20);
}

TEST(otherwise_it_times_them_and_stops_for_the_harm)
{
    for (int offset = 0; offset < 4; offset++) {
        given(format("@.x.>\nplace = x spikes offset=%d", offset));
        go(way_down);
        assert_int_equal(status()->at.x, 2);
        go(way_down);
        assert_int_equal(status()->at.x, 4);
        assert_int_equal(status()->body.health, 19);
    }
    given("@^^>");
    assert_has(go(way_down), "no clear way");
}

TEST(travel_uses_only_what_she_knows)
{
    given("@.+.>");
    assert_has(go(way_down), "not found the way down");
    assert_has(go((sw_goal){SW_TRAVEL, .to = {4, 0}}), "no clear way");
    assert_has(go((sw_goal){SW_TRAVEL, .to = {-5, 900}}), "no clear way");
    given("@...=");
    assert_string_equal(go((sw_goal){SW_TRAVEL, .to = {4, 0}}), "");
    assert_int_equal(status()->turn, 3);
}

TEST(resting_lasts_until_healed_or_the_wind_rises)
{
    given("@\nwind = 60");
    her()->body.health = 16;
    play("wait");
    assert_has(go(rest), "fully rested");
    assert_int_equal(status()->turn, 40);
    her()->body.health = 10;
    play("wait");
    go(rest);
    assert_int_equal(status()->turn, 60);
    assert_has(go(rest), "does not return");
}

TEST(exploring_an_empty_level_sees_all_of_it_unhurt_well_within_the_soft_wind)
{
    const uint64_t count = (uint64_t)quick_or_soak(30, 500);
    EACH_SEED (seed, count) {
        start((sw_setup){.seed = seed, .depth = 1 + (int)(seed % 10)});
        SW_EACH_OBJECT (object, &world()->objects)
            if (sw_is(object, SW_MONSTER))
                sw_remove(world(), object);
        play("wait");
        for (int presses = 0; !*go(explore); presses++)
            assert_in_range(presses, 0, 20);
        SW_EACH_POINT (at, sw_plan_area(world()->plan))
            assert_true(!sw_is_floor(world()->plan, at) ||
                        sw_view_tile(view(), at).type == SW_FLOOR);
        assert_true(status()->body.health >= 19);
        assert_true(status()->wind_turns > status()->turn / 2);
    }
}

static bool brings_danger(const char *command)
{
    play(command);
    return sw_view_has_new_danger(view());
}

TEST(a_monster_is_a_new_danger_only_when_it_comes_into_sight)
{
    given("@.+......S");
    assert_false(brings_danger("east"));
    assert_true(brings_danger("east"));
    assert_false(brings_danger("wait"));
}

TEST(a_mark_under_her_is_a_danger_before_it_hurts)
{
    given("p..@..");
    assert_false(brings_danger("2 wait"));
    assert_true(brings_danger("wait"));
    assert_int_equal(status()->body.health, 20);
}

TEST(spikes_are_a_new_danger_and_poison_is_not)
{
    given("@^.");
    assert_true(brings_danger("east"));
    assert_false(brings_danger("east"));
    her()->body.poison = 10;
    assert_false(brings_danger("4 wait"));
    assert_has(heard(), "drained");
}

TEST(steady_harm_is_not_sudden)
{
    assert_true(sw_is_sudden_harm(SW_EVENT_HIT));
    assert_false(sw_is_sudden_harm(SW_EVENT_BUFFETED));
    assert_false(sw_is_sudden_harm(SW_EVENT_MISSED));
}

TEST(travel_uses_ice_and_currents_and_does_not_fight_them)
{
    given("@---.>");
    assert_string_equal(go(way_down), "");
    assert_int_equal(status()->turn, 2);
    given(">~~~@\n.....");
    assert_string_equal(go(way_down), "");
    assert_at(status()->at, 0, 0);
    assert_int_equal(status()->turn, 6);
    given(">~~~@");
    assert_has(go(way_down), "no clear way");
    assert_int_equal(status()->turn, 0);
}

TEST(exploring_stops_before_a_slide_into_the_dark)
{
    given("@.----------.");
    assert_has(go(explore), "not safe");
    assert_at(status()->at, 1, 0);
}

/* As a developer she sees it all, so travel must arrive exactly when the proof says that she can.
 */
TEST(travel_and_the_proof_agree_on_any_terrain)
{
    int arrivals = 0;
    int refusals = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(300, 10000)) {
        static const char tiles[] = "....-----##nesw=O";
        sw_random random = {seed};
        char *drawing = format("%059d", 0);
        for (int i = 0; drawing[i]; i++)
            drawing[i] =
                (char)(i % 10 == 9 ? '\n' : tiles[sw_roll(&random, 0, SW_COUNT(tiles) - 2)]);
        drawing[0] = '@';
        drawing[58] = '>';
        given_with((sw_setup){.developer = true},
                   format("%s\nplace = n terrain north-current\nplace = e terrain east-current\n"
                          "place = s terrain south-current\nplace = w terrain west-current",
                          drawing));
        const bool reachable = sw_way_down_is_reachable(world());
        go(way_down);
        assert_int_equal(sw_resident(world(), status()->at, SW_WAY_DOWN) != NULL, reachable);
        assert_in_range(status()->turn, 0, reachable ? 54 : 0);
        arrivals += reachable;
        refusals += !reachable;
    }
    assert_true(arrivals + refusals == 1 || (arrivals > 20 && refusals > 20));
}
