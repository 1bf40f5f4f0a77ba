#include "softwind/journey.h"
#include "bots/moves.h"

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
    return why;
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
    assert_string_equal(go(explore), "You stop at the chest.");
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

/* As she must when a draught is about to blow her onto spikes. */
static void make_a_safe_move(void)
{
    for (int i = SW_WAIT_MOVE; i >= 0; i--) {
        if (strcmp(sw_view_forecast(view(), sw_move(i)).cost, "safe") == 0) {
            play(sw_command_format(sw_move(i)).text);
            return;
        }
    }
}

/* Going back from the end for a room that she bypassed may outlast the soft wind, but seldom. */
TEST(exploring_an_empty_level_sees_all_of_it_unhurt_and_mostly_within_the_soft_wind)
{
    const uint64_t count = (uint64_t)quick_or_soak(30, 500);
    int late = 0;
    EACH_SEED (seed, count) {
        start((sw_setup){.seed = seed, .depth = 1 + (int)(seed % 10)});
        SW_EACH_OBJECT (object, &world()->objects)
            if (sw_is(object, SW_MONSTER))
                sw_remove(world(), object);
        play("wait");
        for (int presses = 0, turn = -1; turn != status()->turn; presses++) {
            assert_in_range(presses, 0, 40);
            turn = status()->turn;
            if (strstr(go(explore), "Choose it yourself"))
                make_a_safe_move();
        }
        SW_EACH_POINT (at, sw_plan_area(world()->plan))
            assert_true(!sw_is_floor(world()->plan, at) ||
                        sw_view_tile(view(), at).type == SW_FLOOR);
        assert_true(status()->body.health >= 19 || status()->wind == SW_WIND_GALE);
        late += status()->wind != SW_WIND_SOFT;
    }
    assert_in_range(late, 0, count / 10);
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

TEST(it_names_what_is_in_the_way)
{
    static const char *const cases[][2] = {{"@=.", "The chest is in the way."},
                                           {"@O.", "The pit is in the way."},
                                           {"@/.", "The lever is in the way."}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        given(cases[i][0]);
        assert_string_equal(go((sw_goal){SW_RUN, .direction = SW_EAST}), cases[i][1]);
    }
}

TEST(exploring_crosses_spikes_for_a_key_but_not_to_be_healed)
{
    given("@^x\nplace = x loot sweetmeat");
    assert_string_equal(go(explore), "There is nothing left to explore.");
    assert_int_equal(status()->turn, 0);
    given("@^k");
    go(explore);
    assert_at(status()->at, 1, 0);
}

TEST(exploring_says_what_cuts_the_rest_off)
{
    static const char *const cases[][2] = {{"@.^^^^^...>", "The rest is cut off by the spikes."},
                                           {"@.O........>", "The rest is cut off by the pit."},
                                           {"@.O.k", "The rest is cut off by the pit."},
                                           {"@.x........>\nplace = x spikes strewn-caltrops",
                                            "Wait a little: the caltrops will not last."},
                                           {"@.O..", "There is nothing left to explore."}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        given(cases[i][0]);
        assert_string_equal(go(explore), cases[i][1]);
    }
}

TEST(exploring_stops_before_a_one_way_step_and_takes_it_if_asked_again)
{
    static const char *const places[] = {"plate cracked-floor", "terrain east-current"};
    for (int i = 0; i < SW_COUNT(places); i++) {
        given(format("k.......@.cc...k\nplace = c %s", places[i]));
        assert_has(go(explore), "no way back");
        assert_at(status()->at, 9, 0);
        assert_int_equal(status()->keys, 1);
        go(explore);
        assert_int_equal(status()->keys, 2);
    }
}

TEST(she_is_warned_even_when_the_one_way_step_is_the_first)
{
    given("@c..k\nplace = c plate cracked-floor");
    assert_has(go(explore), "no way back");
    assert_int_equal(status()->turn, 0);
    go(explore);
    assert_int_equal(status()->keys, 1);
}

TEST(a_step_with_a_way_back_or_toward_her_goal_is_no_reason_to_stop)
{
    given("@.c.k\n.....\nplace = c plate cracked-floor");
    assert_has(go(explore), "nothing left");
    given("@.--.k");
    assert_has(go(explore), "nothing left");
    assert_int_equal(status()->keys, 1);
    given("@.c..>\nplace = c plate cracked-floor");
    assert_string_equal(go(way_down), "");
    assert_at(status()->at, 5, 0);
}

TEST(exploring_stops_once_at_a_chest_that_she_has_a_key_for)
{
    given("@k......................\n############=###########");
    assert_string_equal(go(explore), "You stop at the chest.");
    assert_at(status()->at, 12, 0);
    assert_has(go(explore), "a chest is waiting");
    assert_int_equal(sw_view_tile(view(), (sw_point){23, 0}).type, SW_FLOOR);
    given("@.......................\n############=###########");
    assert_has(go(explore), "nothing left");
}

static void join_piece(void)
{
    SW_EACH_OBJECT (object, &world()->objects)
        object->piece = object != her();
    play("wait");
}

TEST(exploring_fetches_a_prize_once_it_can_be_had_unharmed)
{
    given("/@.x.k\nplace = / lever\nplace = x gate");
    the(SW_LEVER)->circuit = the(SW_GATE)->circuit = 1;
    join_piece();
    go(explore);
    assert_int_equal(status()->keys, 0);
    play("west");
    go(explore);
    assert_int_equal(status()->keys, 1);
    given("@.^.k");
    join_piece();
    go(explore);
    assert_at(status()->at, 0, 0);
    given("b@..k.U\nplace = b lever bell\nplace = U monster bear");
    join_piece();
    go(explore);
    assert_at(status()->at, 1, 0);
}

TEST(exploring_finishes_a_room_before_it_leaves_and_skips_its_outer_walls)
{
    given("############################\n"
          "#..........#...............#\n"
          "#..........#...............#\n"
          "#........@.+...............#\n"
          "############################\n"
          "[room West]\narea = 1,1 to 10,3\n[room East]\narea = 12,1 to 26,3");
    assert_has(go(explore), "nothing left");
    assert_true(status()->at.x > 12);
    assert_int_equal(sw_view_tile(view(), (sw_point){1, 1}).type, SW_FLOOR);
    assert_int_equal(sw_view_tile(view(), (sw_point){26, 1}).type, SW_FLOOR);
    assert_int_equal(sw_view_tile(view(), (sw_point){27, 1}).type, SW_ROCK);
}

TEST(travel_goes_on_through_steady_harm_until_health_is_low)
{
    given("@......>\nwind = 4");
    play("6 wait");
    assert_int_equal(status()->wind, SW_WIND_GALE);
    her()->body.poison = 3;
    play("wait");
    assert_string_equal(go(way_down), "");
    assert_at(status()->at, 7, 0);
    given("@......>");
    her()->body.health = 9;
    her()->body.poison = 20;
    play("wait");
    go(way_down);
    assert_int_equal(status()->body.health, 5);
}

TEST(a_rest_takes_no_longer_than_was_said)
{
    given("@\nwind = 470");
    assert_int_equal(sw_view_rest_turns(view()), 0);
    her()->body.health = 14;
    her()->body.poison = 3;
    play("wait");
    const int said_turns = sw_view_rest_turns(view());
    assert_has(go(rest), "fully rested");
    assert_int_equal(status()->turn - 1, said_turns);
}
