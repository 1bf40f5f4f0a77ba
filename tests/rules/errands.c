#include "rules/wind.h"
#include "softwind/errand.h"
#include "softwind/forecast.h"
#include "softwind/journey.h"
#include "softwind/lessons.h"
#include "support/scene.h"

static const char cast[] =
    "way-down = barred\nplace = g monster goose\nplace = N monster guest\n"
    "place = W monster elder-twin\nplace = Y monster younger-twin\nplace = U monster tame-bear\n"
    "place = V monster thief\nplace = _ plate place-plate\nplace = G plate bear-gate\n"
    "place = h spikes holly\nplace = | block hedge";

/* The whole drawing is the errand's room. */
static void on_errand_as(const char *princess, const char *errand, const char *drawing)
{
    given_with((sw_setup){.princess = kind_of(SW_PLAYER, princess)},
               format("%s\n%s\n[room Yard]\narea = 0,0 to %d,%d\nerrand = %s", drawing, cast,
                      (int)strcspn(drawing, "\n") - 1, count_in(drawing, "\n"), errand));
}

static void on_errand(const char *errand, const char *drawing)
{
    on_errand_as("princess", errand, drawing);
}

static bool is_barred(void)
{
    return the(SW_WAY_DOWN)->state == SW_BARRED;
}

static const char *effect_of_step(sw_direction way)
{
    return format("%s",
                  sw_view_forecast(view(), (sw_command){SW_COMMAND_STEP, .direction = way}).effect);
}

static void set_course(sw_direction course)
{
    the(SW_MONSTER)->mind.course = course;
    reload();
}

TEST(the_goose_steps_the_other_way_unless_she_is_stopped)
{
    on_errand("goose", "..@.g.|\n>......");
    play("west, wait");
    assert_at(where(the(SW_MONSTER)), 5, 0);
    play("west");
    assert_at(where(the(SW_MONSTER)), 5, 0);
}

TEST(the_goose_on_a_stair_unbars_it)
{
    on_errand("goose", "..@.g>");
    assert_string_equal(status()->errand_wants, "Walk the goose to a stair");
    assert_string_equal(effect_of_step(SW_WEST), "unbars stairs");
    play("west");
    assert_said("The goose goes downstairs");
    assert_false(is_barred());
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_string_equal(status()->errand, "goose");
    assert_string_equal(status()->errand_wants, "");
}

TEST(walking_into_the_goose_changes_places_with_her)
{
    on_errand("goose", ">.@g.");
    play("east");
    assert_map(">.g@.");
}

TEST(a_mark_sends_the_goose_back_to_where_she_began)
{
    on_errand("goose", "p..@...g\n.......>");
    play("east, 2 wait");
    assert_at(where(object_at(6, 0)), 6, 0);
    const sw_id goose = object_at(6, 0)->id;
    sw_object *page = the(SW_MONSTER);
    page->mind.count_expired = true;
    page->mind.marks = (sw_marks){.count = 1, .points = {{6, 0}}};
    play("wait");
    assert_said("The goose flaps back");
    assert_at(where(sw_find(world(), goose)), 7, 0);
    assert_true(is_barred());
}

TEST(a_creature_keeps_still_while_she_is_out_of_its_room_and_a_guest_while_unseen)
{
    given(format("@....g.>\n%s\n[room Yard]\narea = 3,0 to 7,0\nerrand = goose", cast));
    play("2 east");
    assert_at(where(the(SW_MONSTER)), 5, 0);
    on_errand("goose", "@........g.>");
    play("2 east");
    assert_at(where(the(SW_MONSTER)), 7, 0);
    on_errand("guests", "@........NN>");
    play("2 east");
    assert_at(where(the(SW_MONSTER)), 9, 0);
}

TEST(a_guest_stays_on_a_plate_until_she_comes_too_near)
{
    on_errand("guests", "_N....@..N_.\n>...........");
    assert_string_equal(effect_of_step(SW_EAST), "places guest");
    play("east, west, wait");
    assert_int_equal(object_at(10, 0)->kind->class_, SW_MONSTER);
    play("2 east");
    assert_int_equal(object_at(10, 0)->kind->class_, SW_PLATE);
}

TEST(both_guests_must_be_on_plates_at_once)
{
    on_errand("guests", ">_.N..@..N_");
    play("east");
    assert_true(is_barred());
    play("2 west");
    assert_true(is_barred());
    play("west");
    assert_false(is_barred());
}

TEST(twins_that_fall_in_one_step_stay_down)
{
    on_errand("twins", "..Wh\n@..>\n..Yh");
    assert_string_equal(effect_of_step(SW_EAST), "unbars stairs");
    play("east");
    assert_false(is_barred());
    assert_int_equal(count_of(SW_MONSTER), 0);
    assert_has(heard(), "double-kill");
}

TEST(a_twin_that_falls_alone_gets_up_and_earns_nothing)
{
    for (const char *hazard = "hO"; *hazard; hazard++) {
        on_errand("twins", format("..W%c\n@..>\n..Y.", *hazard));
        play("east");
        assert_said("The twin gets up again");
        assert_int_equal(count_of(SW_MONSTER), 2);
        assert_int_equal(status()->favour, 0);
        assert_true(is_barred());
    }
}

TEST(the_twins_circle_opposite_ways_and_cannot_be_stabbed)
{
    on_errand("twins", ".....\n..W..\n@...>\n..Y..\n.....");
    play("wait");
    assert_at(where(the(SW_MONSTER)), 3, 2);
    on_errand("twins", "@W.Y>");
    play("east");
    assert_has(heard(), "parried");
    assert_false(the(SW_MONSTER)->mind.angry);
}

TEST(twins_that_meet_wait_rather_than_turn_back)
{
    on_errand("twins", ".......\n..W.Y..\n.......\n...@...\n......>");
    for (int turn = 0; turn < 6; turn++) {
        const sw_point before = where(the(SW_MONSTER));
        play("wait");
        assert_true(where(the(SW_MONSTER)).x >= before.x);
    }
    const char *met = format("%s", map_now());
    play("wait");
    assert_map(met);
}

TEST(the_twins_flinch_from_the_debutante_as_from_anyone)
{
    on_errand_as("debutante", "twins", "..Wh\n@..>\n..Yh");
    play("east");
    assert_false(is_barred());
}

TEST(the_bear_walks_on_and_turns_back_from_what_he_meets)
{
    on_errand("bear", "..U.|\n.....\nG...>\n@....");
    set_course(SW_EAST);
    play("2 wait");
    assert_at(where(the(SW_MONSTER)), 3, 0);
    assert_int_equal(thing_at(3, 0)->course, SW_WEST);
    play("wait");
    assert_at(where(the(SW_MONSTER)), 2, 0);
}

TEST(a_step_at_the_bear_steers_him_to_his_gate)
{
    on_errand("bear", "|G|\n...\n.U.\n...\n...\n.@>");
    set_course(SW_EAST);
    play("north");
    assert_int_equal(thing_at(1, 1)->course, SW_NORTH);
    play("wait");
    assert_false(is_barred());
}

TEST(the_bear_mauls_a_monster_in_his_way)
{
    on_errand("bear", "G>@..SU");
    object_at(6, 0)->mind.course = SW_WEST;
    play("wait");
    assert_int_equal(object_at(5, 0)->body.health, 496);
}

TEST(the_thief_runs_three_tiles_and_turns_right_at_a_wall)
{
    on_errand("thief", "V....\n.....\n.@..>");
    set_course(SW_EAST);
    play("wait");
    assert_int_equal(thing_at(3, 0)->course, SW_EAST);
    play("wait");
    assert_int_equal(thing_at(4, 0)->course, SW_SOUTH);
}

TEST(the_thief_dodges_her_if_he_has_room_and_is_caught_if_not)
{
    on_errand("thief", "V....\n...@>");
    set_course(SW_EAST);
    play("north");
    assert_at(where(the(SW_MONSTER)), 2, 1);
    on_errand("thief", "V....\n..|@>");
    set_course(SW_EAST);
    assert_string_equal(effect_of_step(SW_NORTH), "unbars stairs");
    play("north");
    assert_false(is_barred());
}

TEST(the_thief_is_not_caught_by_standing_in_his_way)
{
    on_errand("thief", "V.....@\n.|||||.\n......>");
    set_course(SW_EAST);
    play("30 wait");
    assert_true(is_barred());
}

TEST(she_is_told_the_errand_as_she_arrives)
{
    const sw_source lessons = sw_learning_level();
    on_errand("goose", "@>...g");
    assert_has(said(), "The way down is barred. Walk the goose to a stair first.");
    start((sw_setup){.practice = true, .level = &lessons}); /* their errand is taught later */
    assert_lacks(said(), "barred");
}

TEST(a_barred_way_says_what_is_wanted)
{
    const char *why = "";
    sw_command command;
    on_errand("goose", "@>...g");
    play("east");
    assert_string_equal(submit("descend").reason,
                        "The way down is barred. Walk the goose to a stair first.");
    assert_false(
        sw_journey_next(&(sw_journey){.goal.errand = SW_TO_WAY_DOWN}, view(), &command, &why));
    assert_has(why, "Walk the goose");
}

TEST(a_gale_or_the_loss_of_a_creature_calls_the_errand_off)
{
    on_errand("goose", "@>...g");
    sw_bring_on_gale(world());
    play("2 wait");
    assert_said("called off");
    assert_false(is_barred());
    on_errand("guests", "@>_..N_");
    play("wait");
    assert_false(is_barred());
}

TEST(an_errand_is_saved_and_one_that_has_left_the_data_bars_nothing)
{
    with_data("[errand gander]\nwants = Go\nroom = Yard.\ngoal = lead\ncreature = goose\n");
    on_errand("gander", "@>...g");
    reload();
    assert_string_equal(status()->errand_wants, "Go");
    with_data("");
    reload();
    assert_false(is_barred());
}

TEST(the_advice_is_a_shortest_way_and_follows_a_thief_out_of_sight)
{
    sw_errand_tracker tracker = {0};
    sw_command command;
    on_errand("goose", "....@.g..>");
    assert_int_equal(sw_advise_on_errand(&tracker, view(), &command), 0);
    sw_track_errand(&tracker, view());
    assert_int_equal(sw_advise_on_errand(&tracker, view(), &command), 3);
    assert_string_equal(sw_command_format(command).text, "west");

    on_errand("thief", "...........\n....@V.....\n>..........");
    set_course(SW_EAST);
    tracker = (sw_errand_tracker){0};
    for (int turn = 0; turn < 4; turn++) {
        sw_track_errand(&tracker, view());
        assert_at(tracker.creatures[0].at, where(the(SW_MONSTER)).x, where(the(SW_MONSTER)).y);
        play("west");
    }
}

TEST(looking_at_a_creature_repeats_its_errands_rule)
{
    on_errand("bear", "|G|\n.U.\n.@>");
    assert_has(sw_view_describe(view(), thing_at(1, 1)).text, "Step toward him");
}

TEST(an_errand_that_ends_out_of_sight_is_still_told_and_unbars_once)
{
    on_errand("goose", ".@.........g>\n>............");
    play("west");
    assert_said("The goose goes downstairs");
    assert_int_equal(count_in(said(), "unbarred"), 1);
}
