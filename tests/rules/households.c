/* The one idea of each member of a household. bestiary.c has those that release 0.1 had. */
#include "bots/moves.h"
#include "dungeon/traits.h"
#include "rules/aim.h"
#include "rules/counts.h"
#include "support/scene.h"

static const char open_floor[] = "...........\n"
                                 "...........\n"
                                 "...........\n"
                                 "...@..X....\n"
                                 "...........\n"
                                 "...........\n"
                                 "...........";

/* X is the monster in question. */
static sw_object *meet(const char *id, const char *drawing)
{
    given(format("place = X monster %s\n%s", id, drawing));
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        if (monster->kind == kind_of(SW_MONSTER, id))
            return monster;
    FAIL("there is no X");
}

/* Runs its count out, as if her last step had been east. */
static sw_object *aimed(sw_object *monster)
{
    world()->run.heading = SW_EAST;
    assert_true(sw_take_aim(world(), monster));
    monster->mind.count_expired = true;
    return monster;
}

/* Which of her steps and her wait escape its marks, when it stands three paces east of her. */
static const char *ways_out(const char *id)
{
    const char *ways = "";
    for (int move = 0; move < SW_FIRST_LEAP; move++) {
        const sw_word command = sw_word_as_id(sw_command_format(sw_move(move)).text);
        aimed(meet(id, open_floor));
        play(command.text);
        if (her()->body.health == her()->body.limit)
            ways = format("%s%s%s", ways, *ways ? " " : "", command.text);
    }
    return ways;
}

static bool is_marked(const sw_object *marker, int x, int y)
{
    return sw_marks_cover(world(), marker, (sw_point){x, y});
}

static bool is_hurt(const sw_object *creature)
{
    return !creature->kind || creature->body.health < creature->body.limit;
}

/* The Guard */

TEST(a_halberd_is_escaped_only_by_waiting)
{
    assert_string_equal(ways_out("halberdier"), "wait");
}

TEST(a_sergeant_closes_in_once_another_has_fallen)
{
    const sw_object *sergeant = meet("sergeant", "X..@..sO");
    assert_int_equal(sw_ring(world(), sergeant), 3);
    play("east");
    assert_int_equal(sw_ring(world(), sergeant), 1);
}

TEST(a_cannon_fires_at_her_unless_it_has_flinched_and_then_that_way)
{
    sw_object *cannon = aimed(meet("cannon", "@..X....\n........"));
    assert_true(is_marked(cannon, 1, 0) && !is_marked(cannon, 5, 0));
    cannon = meet("cannon", "@..X....");
    play("east");
    aimed(cannon);
    assert_true(is_marked(cannon, 6, 0) && !is_marked(cannon, 1, 0));
}

TEST(a_pikeman_takes_aim_as_soon_as_he_flinches)
{
    const sw_object *pikeman = meet("pikeman", ".@...X...");
    play("west");
    assert_int_equal(sw_count_of(world(), pikeman), 3);
    play("east");
    assert_int_equal(sw_count_of(world(), pikeman), 0);
}

/* The Kitchen */

TEST(a_scullions_suds_stay_and_she_slides_on_them)
{
    aimed(meet("scullion", "....@..X\n........"));
    play("south, north");
    assert_int_equal(count_of(SW_TERRAIN), 3);
    play("west");
    assert_at(where(her()), 1, 0);
}

TEST(a_waiters_tray_is_cleared_by_circling_one_way_only)
{
    assert_string_equal(ways_out("waiter"), "north east south west");
    sw_object *waiter = meet("waiter", open_floor);
    waiter->mind.reversed = true;
    assert_true(is_marked(aimed(waiter), 3, 3));
    play("wait");
    assert_false(is_hurt(her()));
}

TEST(a_wall_collapses_a_souffle_and_the_others_lose_count)
{
    meet("souffle", "..@..X#\n......#\n....p.#");
    const sw_object *page = aimed(object_at(4, 2));
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 1);
    assert_false(is_hurt(her()));
    assert_int_equal(sw_count_of(world(), page), 3);
}

TEST(a_pot_boy_is_escaped_only_by_stepping_at_him)
{
    assert_string_equal(ways_out("pot-boy"), "east");
}

TEST(a_cooks_marks_go_on_burning)
{
    aimed(meet("cook", open_floor));
    play("west");
    assert_false(is_hurt(her()));
    play("east");
    assert_has(heard(), "scorched");
}

TEST(a_kettle_is_escaped_only_by_watching_it)
{
    assert_string_equal(ways_out("kettle"), "wait");
}

/* The Hunt */

TEST(a_beater_drives_her_straight_on)
{
    assert_string_equal(ways_out("beater"), "east");
}

TEST(a_stag_is_escaped_only_by_making_it_bound)
{
    assert_string_equal(ways_out("stag"), "east");
}

TEST(a_hound_follows_her_blind_and_backs_off_with_care)
{
    meet("hound", "@..XO");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 1);
    meet("hound", ".@.OX");
    play("west");
    assert_int_equal(count_of(SW_MONSTER), 0);
}

TEST(a_falconer_moves_against_her_step_so_only_a_sidestep_escapes)
{
    const sw_object *falconer = meet("falconer", open_floor);
    play("north");
    assert_at(where(falconer), 6, 4);
    assert_string_equal(ways_out("falconer"), "north south");
}

TEST(a_gamekeeper_sets_traps_where_she_was)
{
    aimed(meet("gamekeeper", open_floor));
    play("north");
    assert_int_equal(count_of(SW_SPIKES), 2);
    assert_true(sw_is(object_at(2, 3), SW_SPIKES) && sw_is(object_at(3, 3), SW_SPIKES));
}

/* The Chapel */

TEST(a_bell_strikes_those_who_stay_three_paces_from_it)
{
    assert_string_equal(ways_out("bell-ringer"), "north east south west");
    assert_true(is_marked(aimed(meet("bell-ringer", open_floor)), 9, 3));
}

TEST(a_censer_swings_to_another_side_each_time)
{
    sw_object *thurifer = aimed(meet("thurifer", open_floor));
    assert_true(is_marked(thurifer, 4, 2) && !is_marked(thurifer, 2, 4));
    sw_restart_count(thurifer);
    aimed(thurifer);
    assert_true(is_marked(thurifer, 2, 4) && !is_marked(thurifer, 4, 2));
}

TEST(a_lamplighter_leaves_fire_wherever_he_has_been)
{
    meet("lamplighter", "@..X...");
    play("2 east");
    assert_map("..@wwl.");
}

TEST(a_verger_takes_aim_at_her_third_step_in_a_line)
{
    const sw_object *verger = meet("verger", "....@..X");
    play("2 west");
    assert_int_equal(sw_count_of(world(), verger), 3);
    play("west");
    assert_int_equal(sw_count_of(world(), verger), 0);
}

TEST(a_torchbearer_is_escaped_by_any_step_but_not_by_waiting)
{
    assert_string_equal(ways_out("torchbearer"), "north east south west");
}

/* The Band */

TEST(a_fiddler_punishes_each_repeated_step_but_not_a_zigzag)
{
    meet("fiddler", open_floor);
    play("north, west, south, west, north");
    assert_false(is_hurt(her()));
    play("north");
    assert_true(is_hurt(her()));
}

TEST(a_harp_is_escaped_by_a_wait_or_a_push)
{
    assert_string_equal(ways_out("harpist"), "east wait");
}

TEST(a_conductor_holds_the_others_still)
{
    aimed(meet("conductor", "p..@..X."));
    play("wait");
    play("east");
    assert_map("p...@..c");
}

TEST(a_tubist_blows_her_away)
{
    aimed(meet("tubist", "...@..X"));
    play("wait");
    assert_map(".@....u");
}

TEST(a_trombonist_takes_aim_as_soon_as_she_waits)
{
    const sw_object *trombonist = meet("trombonist", open_floor);
    play("west");
    assert_int_equal(sw_count_of(world(), trombonist), 3);
    play("wait");
    assert_int_equal(sw_count_of(world(), trombonist), 0);
}

TEST(a_cymbalist_who_meets_a_wall_makes_the_others_flinch)
{
    meet("cymbalist", "@..X#\n....#\n...s#\n...O#");
    object_at(3, 2)->mind.stuck = true;
    play("east");
    assert_has(heard(), "fell");
}

TEST(a_piper_brings_those_near_him_a_pace_closer)
{
    aimed(meet("piper", "..@..X\n#...S#"));
    const sw_object *sack = object_at(4, 1);
    play("wait");
    assert_int_equal(sw_ring(world(), sack), 2);
}

/* The Nursery */

TEST(a_blind_man_circles_onto_spikes_that_others_avoid)
{
    static const char drawing[] = "place = x spikes offset=2\n@..X\n..x.";
    meet("blind-man", drawing);
    play("wait");
    assert_has(heard(), "spiked");
    meet("halberdier", drawing);
    play("wait");
    assert_null(strstr(heard(), "spiked"));
}

TEST(skippers_work_round_to_either_side_and_mark_the_line_between_them)
{
    meet("skipper", ".......\n.......\n.....X.\n...@...\n.....X.\n.......\n.......");
    sw_object *first = object_at(5, 2);
    const sw_object *second = object_at(5, 4);
    play("2 wait");
    assert_at(where(first), 3, 0);
    assert_at(where(second), 3, 6);
    assert_true(is_marked(first, 3, 3) && is_marked(first, 3, 5) && !is_marked(first, 4, 3));
}

TEST(a_spinning_top_circles_when_she_steps_away)
{
    const sw_object *top = meet("spinning-top", open_floor);
    play("west");
    assert_at(where(top), 5, 4);
    assert_null(strstr(ways_out("spinning-top"), "wait"));
}

TEST(nobody_near_a_duenna_flinches_but_she_does)
{
    meet("duenna", "@..sO\n..X..");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 2);
    meet("duenna", "@..XO\n..s..");
    play("east");
    assert_int_equal(count_of(SW_MONSTER), 1);
}

/* The Works */

TEST(a_ladder_is_swung_through_whoever_stands_across_from_her)
{
    aimed(meet("glazier", "......\n.@..X.\n.#....\n#B#...\n###..."));
    const sw_object *brute = object_at(1, 3);
    play("east, west");
    assert_true(is_hurt(her()) && !is_hurt(brute));
    aimed(meet("glazier", "#####\n.@..X\n.####\n#B###"));
    brute = object_at(1, 3);
    play("wait");
    assert_true(is_hurt(brute));
}

TEST(a_clockwinder_moves_the_spikes_on_a_turn)
{
    aimed(meet("clockwinder", "^@..X"));
    const int phase = the(SW_SPIKES)->phase;
    play("wait");
    assert_int_equal(the(SW_SPIKES)->phase, (phase + 1) % SW_SPIKE_PERIOD);
}

TEST(a_paper_hanger_marks_only_beside_walls)
{
    assert_string_equal(ways_out("paper-hanger"), "north east south west wait");
    const sw_object *hanger =
        aimed(meet("paper-hanger", "########\n...@..X.\n........\n........\n........"));
    assert_true(is_marked(hanger, 3, 1) && is_marked(hanger, 2, 1) && !is_marked(hanger, 3, 2));
}

TEST(a_carpet_is_never_put_down)
{
    const sw_object *layer = meet("carpet-layer", open_floor);
    for (int turn = 0; turn < 3; turn++) {
        play("west");
        assert_int_equal(sw_count_of(world(), layer), 0);
    }
    assert_false(is_hurt(her()));
}

/* The Garden */

TEST(a_gardener_who_has_flinched_loses_his_next_move)
{
    meet("gardener", ".@..X..");
    play("east, west");
    assert_map(".@...G.");
}

TEST(a_hedgehog_spikes_a_monster_that_backs_into_it)
{
    meet("hedgehog", "@..sX");
    play("east");
    assert_map(".@..h");
}

TEST(a_beekeeper_who_meets_a_wall_lets_out_a_wasp)
{
    meet("beekeeper", "@..X#\n....#\n....#");
    play("east");
    assert_said("A wasp appears");
}
