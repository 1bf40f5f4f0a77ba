/* The Host's three dances. rules/bestiary has him outside his ballroom, where he is undying. */
#include "rules/combat.h"
#include "softwind/save.h"
#include "support/scene.h"
#include "support/shell.h"

static sw_forecast forecast_of(sw_direction way)
{
    return sw_view_forecast(view(), (sw_command){SW_COMMAND_STEP, .direction = way});
}

/* The partner has lanced her row, and the Host is one row off it. */
static sw_object *given_a_lance(int falls_left)
{
    given("......K.\n........\n.Y..@...\n........\nplace = K monster host\n"
          "place = Y monster partner");
    sw_object *host = object_at(6, 0);
    sw_object *partner = object_at(1, 2);
    host->staging.in_arena = true;
    host->body.health = falls_left;
    sw_put(world(), host, (sw_point){6, 1});
    partner->mind.counted = partner->kind->count;
    host->mind.stuck = partner->mind.stuck = true;
    play("wait");
    assert_true(partner->mind.count_expired);
    return host;
}

TEST(in_the_lancers_she_steps_off_a_lance_so_that_he_steps_onto_it)
{
    const sw_object *host = given_a_lance(2);
    assert_int_equal(forecast_of(SW_NORTH).falls, 0);
    assert_string_equal(forecast_of(SW_SOUTH).effect, "downs Host");
    play("south");
    assert_int_equal(host->body.health, 1);
}

TEST(his_last_fall_in_a_dance_begins_the_next)
{
    const sw_object *host = given_a_lance(1);
    play("south");
    assert_has(heard(), "changed-dance");
    assert_ptr_equal(host->kind, kind_of(SW_MONSTER, "host-waltzing"));
    assert_int_equal(host->body.health, 2);
}

#define WALTZ "\nplace = K monster host-waltzing\nplace = j spikes floor-springs offset=2"

TEST(in_the_waltz_he_flinches_sideways_onto_the_springs)
{
    given("@..K.\n...j." WALTZ);
    play("east");
    assert_int_equal(the(SW_MONSTER)->body.health, 1);
    given("@..Kj\n....." WALTZ);
    play("east");
    assert_int_equal(the(SW_MONSTER)->body.health, 2);
}

#define LEADING "\nplace = K monster host-leading\nplace = K terrain chalk\nplace = c terrain chalk"

TEST(in_the_last_dance_he_waits_until_she_is_three_paces_off)
{
    given("@...Kcc" LEADING);
    play("3 wait");
    assert_at(where(the(SW_MONSTER)), 4, 0);
    assert_false(thing_at(4, 0)->has_course);
    play("east");
    assert_true(thing_at(4, 0)->has_course);
    assert_int_equal(thing_at(4, 0)->course, SW_EAST);
}

TEST(he_follows_the_chalk_and_each_step_that_she_keeps_tires_him)
{
    given("@...Kc\n.....c\n.....c" LEADING);
    const sw_object *host = the(SW_MONSTER);
    play("east");
    assert_string_equal(forecast_of(SW_EAST).effect, "in step");
    assert_string_equal(forecast_of(SW_EAST).cost, "safe");
    assert_string_equal(forecast_of(SW_SOUTH).cost, "3-5");
    play("east, south, east");
    assert_at(where(host), 5, 2);
    assert_int_equal(host->body.health, host->body.limit - 3);
    assert_int_equal(her()->body.health, her()->body.limit);
}

TEST(a_wrong_step_hurts_her_and_he_waits_again)
{
    given("@...Kccc" LEADING);
    const sw_object *host = the(SW_MONSTER);
    play("east, wait");
    assert_has(heard(), "struck");
    assert_int_equal(host->body.health, host->body.limit);
    play("2 wait");
    assert_at(where(host), 5, 0);
}

TEST(he_makes_way_for_her_and_never_strikes)
{
    given("@Kc" LEADING);
    assert_string_equal(sw_view_forecast(view(), (sw_command){.type = SW_COMMAND_WAIT}).cost,
                        "safe");
    play("wait");
    assert_at(where(the(SW_MONSTER)), 2, 0);
}

TEST(pushed_out_of_her_sight_he_still_goes_back_to_the_chalk)
{
    given("@.cK........" LEADING);
    sw_put(world(), the(SW_MONSTER), (sw_point){11, 0});
    play("wait");
    assert_at(where(the(SW_MONSTER)), 3, 0);
}

TEST(pushed_off_the_chalk_he_goes_back_to_it)
{
    given("@.cK...." LEADING);
    carry("mallet");
    play("use mallet 3 0");
    assert_at(where(the(SW_MONSTER)), 3, 0);
}

TEST(his_last_step_opens_the_garden_door_and_looses_the_gale)
{
    given("@...Kc\n>.....\nway-down = barred\nwind = 400" LEADING);
    the(SW_MONSTER)->body.health = 1;
    play("2 east");
    assert_int_equal(status()->wind, SW_WIND_GALE);
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
}

/* A mark has already brought him down in this save. */
TEST(a_fight_that_release_0_1_saved_goes_on_by_its_own_rules)
{
    sw_errors errors = {0};
    sw_snapshot_fault fault;
    sw_snapshot *snapshot = sw_snapshot_read(
        source_of(read_text("tests/kept/format-1-host/snapshot")), &fault, &errors);
    assert_non_null(snapshot);
    sw_game *game = sw_game_load(content(), snapshot, &errors);
    sw_snapshot_free(snapshot);
    assert_non_null(game);
    adopt(game);
    sw_object *host = object_at(26, 23);
    assert_ptr_equal(host->kind, kind_of(SW_MONSTER, "host"));
    sw_harm(world(), SW_EVENT_SPIKED, the(SW_SPIKES), host, 4);
    sw_bus_deliver(world()->bus);
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_BARRED);
    sw_harm(world(), SW_EVENT_FELL, the(SW_PIT), host, 4);
    sw_bus_deliver(world()->bus);
    assert_int_equal(the(SW_WAY_DOWN)->state, SW_RESTING);
}
