#include "bots/bot.h"
#include "bots/moves.h"
#include "dungeon/arbiter.h"
#include "dungeon/terrain.h"
#include "player/lookahead.h"
#include "player/observe.h"
#include "rules/action.h"
#include "rules/spikes.h"
#include "support/scene.h"
#include "support/truth.h"

static sw_command command_for(const char *words)
{
    sw_errors errors = {0};
    sw_command command;
    assert_true(sw_command_parse(content(), words, &command, &errors));
    command.confirmed = false;
    return command;
}

static const char *reading(const char *words)
{
    const sw_forecast forecast = sw_view_forecast(view(), command_for(words));
    return forecast.possible
               ? format("%s%s%s", forecast.cost, *forecast.effect ? "; " : "", forecast.effect)
               : "blocked";
}

TEST(it_says_what_a_move_costs_and_does)
{
    given("^....\n@..pO");
    assert_string_equal(reading("east"), "safe; kills page");
    assert_string_equal(reading("north"), "1");
    assert_string_equal(reading("south"), "blocked");
    assert_string_equal(reading("leap east"), "safe; kills page");
    given("^....\n@..p#");
    play("3 wait");
    assert_string_equal(reading("wait"), "2-4");
    given("@a");
    assert_string_equal(reading("wait"), "0-3");
    assert_string_equal(reading("east"), "0-3; may hit biter 83%");
    given("@..s");
    assert_string_equal(reading("east"), "safe; corners slime");
}

TEST(what_hangs_on_dice_or_an_erratic_monster_reads_may)
{
    given("@..Sx\nplace = x spikes offset=2");
    the(SW_MONSTER)->body.health = 6;
    play("4 wait");
    assert_string_equal(reading("east"), "safe; may kill sack 50%");
    given("p..@..f\nplace = f monster death-fly");
    world()->run.heading = SW_EAST;
    object_at(6, 0)->body.health = 1;
    play("3 wait");
    assert_string_equal(reading("wait"), "2-4; may kill fly");
}

TEST(an_erratic_monster_moves_too_late_to_upset_a_flinch)
{
    given("@..sO\n.....\n....f");
    assert_string_equal(reading("east"), "safe; kills slime");
}

TEST(a_monster_behind_a_door_waits_a_turn)
{
    given("@+B.");
    her()->body.health = 1;
    assert_string_equal(reading("east"), "safe");
    play("east");
    assert_lacks(said(), "brute");
    assert_string_equal(reading("wait"), "0-1");
}

TEST(a_kill_that_needs_an_unseen_tile_to_be_solid_reads_may)
{
    given("....c#>..\n.....+...\nO....#b..\n@....a...\n.....#...\n"
          "place = a monster boar\nplace = b monster sweeper\nplace = c monster pink-slime");
    play("2 leap east");
    const char *promise = reading("east");
    play("east");
    assert_lacks(heard(), "died");
    assert_lacks(promise, "kills");
}

TEST(a_kill_that_needs_a_mark_to_miss_an_unseen_tile_reads_may)
{
    for (int hidden = 0; hidden < 2; hidden++) {
        with_data("[monster bowler]\nglyph = z\nhealth = 3\nstrength = 1\ntemperament = calm\n"
                  "marks = 2,0\ncarried = yes\ncount = 1\ndamage = 1\n"
                  "[player princess]\non = miss: harm 9\n");
        given(format("%s@..z\nplace = z monster bowler", hidden ? "B#" : ".."));
        play("wait");
        assert_string_equal(reading("wait"),
                            hidden ? "safe; may kill bowler" : "safe; kills bowler");
    }
}

TEST(a_kill_that_follows_the_breaking_of_a_full_pot_reads_may)
{
    for (int full = 0; full < 2; full++) {
        with_data("[player princess]\non = flinch: harm 9 on monsters within 7\n");
        sw_game *game = given("@..s&\n..p..");
        the(SW_DECOR)->holds = full ? kind_of(SW_LOOT, "tonic") : NULL;
        sw_view_observe(&game->view, world());
        assert_int_equal(strstr(reading("east"), "may") != NULL, full);
    }
}

TEST(a_kill_that_follows_a_push_of_rolled_length_reads_may)
{
    for (int rolled = 0; rolled < 2; rolled++) {
        with_data(
            format("[player princess]\non = flinch: push %s, harm 9\n", rolled ? "1 to 2" : "1"));
        given("@..p.#");
        assert_int_equal(strstr(reading("east"), "may") != NULL, rolled);
    }
}

TEST(it_tells_of_levers_gates_and_the_fan)
{
    given("/@..S/\n^.....");
    assert_string_equal(reading("west"), "safe; throws lever");
    assert_string_equal(reading("east"), "safe; throws lever");
    given("@_g\nplace = _ plate\nplace = g gate");
    assert_string_equal(reading("east"), "safe; may open gate");
    given(".S..@..S.");
    carry("fan");
    assert_string_equal(reading("use fan"), "safe; moves 2");
}

TEST(it_follows_a_slide_and_a_current_onto_spikes)
{
    given("@--x\nplace = x spikes offset=2");
    assert_string_equal(reading("east"), "4-7");
    given("@~x\nplace = x spikes offset=2");
    assert_string_equal(reading("east"), "4-7");
    given("@..s--O");
    assert_string_equal(reading("east"), "safe; kills slime");
}

TEST(a_slide_into_the_dark_reads_unknown_and_asks_if_it_could_kill)
{
    sw_game *game = given("@----------x\nplace = x spikes offset=2");
    assert_string_equal(reading("east"), "unknown");
    her()->body.health = 8;
    play("4 wait");
    assert_false(sw_view_forecast(view(), command_for("east")).lethal);
    her()->body.health = 6;
    play("4 wait");
    assert_int_equal(sw_game_submit(game, command_for("east")).outcome, SW_NEEDS_CONFIRMATION);
}

TEST(spikes_under_her_tremble_before_they_rise)
{
    given("/x@\nplace = x spikes offset=1");
    world()->run.turn = 3;
    sw_pull(world(), her(), the(SW_LEVER));
    sw_bus_deliver(world()->bus);
    play("west");
    assert_string_equal(reading("west"), "safe; throws lever");
    play("west");
    assert_true(status()->body.health == 20 &&
                sw_view_thing_at(view(), status()->at, 1)->trembling);
    assert_string_equal(reading("wait"), "4-7");
}

TEST(a_chest_a_mimic_and_decor_all_read_unknown)
{
    given("#&#\n=@M");
    assert_string_equal(reading("north"), "unknown");
    assert_string_equal(reading("west"), "unknown");
    assert_string_equal(reading("east"), "unknown");
    play("north");
    assert_string_equal(reading("north"), "safe");
}

TEST(a_move_that_could_kill_asks_first)
{
    sw_game *game = given("=@x\nplace = x spikes offset=2");
    her()->body.health = 8;
    play("4 wait");
    assert_false(sw_view_forecast(view(), command_for("east")).lethal);
    her()->body.health = 3;
    play("4 wait");
    assert_int_equal(sw_game_submit(game, command_for("east")).outcome, SW_NEEDS_CONFIRMATION);
    assert_int_equal(sw_game_submit(game, command_for("west")).outcome, SW_NEEDS_CONFIRMATION);
    assert_int_equal(status()->turn, 8);
    assert_int_equal(sw_game_submit(game, command_for("wait")).outcome, SW_DONE);
}

static const char *all_readings(void)
{
    const char *text = "";
    for (int i = 0; i < SW_MOVES; i++) {
        const sw_forecast f = sw_view_forecast(view(), sw_move(i));
        text = format("%s%s %s %d %d %d %d|", text, f.cost, f.effect, f.lethal, f.kills, f.damage,
                      f.angered);
    }
    return text;
}

/* She is shown the far end of a chute, the row of a vent and the whole of an arena, but not the
 * creatures there. */
static bool may_be_shown_by_terrain(const sw_object *object)
{
    const sw_point at = where(object);
    bool shown = sw_terrain_at(world(), at, SW_JOINS) != NULL;
    shown |= status()->in_arena &&
             sw_room_at(world()->plan, at) == sw_room_at(world()->plan, status()->at);
    SW_EACH_OF (vent, &world()->objects, SW_TERRAIN)
        shown |= sw_is_vent(vent) && (where(vent).x == at.x || where(vent).y == at.y);
    return shown && !sw_is_creature(object->kind);
}

static void change_hidden_objects(sw_random *random)
{
    world()->run.dice.state = ~world()->run.dice.state;
    SW_EACH_OBJECT (object, &world()->objects) {
        if (sw_traits_include(world()->now.worn, SW_DISCERNING))
            break;
        if (sw_is(object, SW_CHEST) && object->state == SW_RESTING)
            object->mimic = sw_one_in(random, 2) ? kind_of(SW_MONSTER, "mimic") : NULL;
        if (sw_is(object, SW_DECOR))
            object->curse = (sw_curse)sw_roll(random, SW_HARMLESS, SW_WEAKNESS);
        /* She knows that an arena's keeper is there, since it is why she is shown the floor. */
        if (!sw_view_tile(view(), where(object)).lit && !sw_is(object, SW_DOOR) &&
            !object->staging.in_arena && !may_be_shown_by_terrain(object))
            sw_remove(world(), object);
    }
}

static void check_ignorance(sw_game *game, sw_world *kept_world, sw_random *random)
{
    sw_tile *tiles = (sw_tile *)world()->plan->tiles;
    const char *before = all_readings();
    sw_tile kept[SW_GRID_SIZE];
    memcpy(kept, tiles, sizeof kept);
    sw_world_copy(kept_world, world());
    /* She is told how many monsters a room has, so that much is not hidden. */
    sw_fight told[SW_MAX_ROOMS];
    memcpy(told, game->view.fights, sizeof told);
    change_hidden_objects(random);
    sw_view_observe(&game->view, world());
    memcpy(game->view.fights, told, sizeof told);
    for (int i = 0; i < SW_GRID_SIZE; i++)
        if (!game->view.tiles[i].type)
            tiles[i].type = tiles[i].type == SW_FLOOR ? SW_WALL : SW_FLOOR;
    assert_string_equal(all_readings(), before);
    memcpy(tiles, kept, sizeof kept);
    sw_world_copy(world(), kept_world);
    sw_view_observe(&game->view, world());
}

enum { TURNS_EACH = 500 };

static void check_every_move_of_a_run(uint64_t seed)
{
    static const sw_skill skills[] = {SW_CAREFUL, SW_RECKLESS, SW_RUSHER};
    sw_random random = {seed};
    sw_world *kept_world = scratch(sizeof *kept_world);
    sw_bot *bot = hire(skills[seed % 3], seed);
    sw_game *game = NULL;
    for (int turn = 0; turn < TURNS_EACH; turn++) {
        if (!game || status()->fate != SW_PLAYING)
            game = start((sw_setup){.seed = seed * TURNS_EACH + (uint64_t)turn,
                                    .depth = 1 + (int)(seed % 10),
                                    .edicts = seed % 3 ? 0 : 12});
        if (turn == 100 && seed % 2)
            equip_at_random(&random);
        for (int i = 0; i < SW_MOVES; i++)
            assert_forecast_holds(sw_move(i));
        assert_forecast_holds(random_command(&random));
        if (turn % 4 == 0)
            check_ignorance(game, kept_world, &random);
        const sw_command command = sw_bot_choose(bot, view());
        const sw_answer answer = sw_game_submit(game, command);
        if (answer.outcome != SW_DONE)
            FAIL("%s was refused: %s\n%s", sw_command_format(command).text, answer.reason,
                 map_now());
    }
}

/* Every move that she could make is checked, on each of 20,000 turns, or a million in a soak. */
TEST(it_is_never_too_hopeful_and_never_knows_too_much)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(5000, 1000000) / TURNS_EACH)
        check_every_move_of_a_run(seed);
}

TEST(it_allows_for_an_unseen_lever_that_is_thrown_twice_in_a_turn)
{
    check_every_move_of_a_run(507);
}

TEST(it_doubts_what_follows_a_summons_near_the_dark)
{
    check_every_move_of_a_run(633);
}

TEST(it_doubts_a_kill_that_is_a_guess_at_the_best_luck)
{
    check_every_move_of_a_run(1327);
}

TEST(a_bot_that_catches_up_with_a_pathfinder_is_not_refused)
{
    check_every_move_of_a_run(919);
}

TEST(a_lookahead_goes_so_far_and_comes_back)
{
    given("@....sO");
    sw_lookahead *lookahead = sw_lookahead_new();
    assert_false(sw_lookahead_push(lookahead, command_for("wait")).possible);
    sw_lookahead_start(lookahead, view());
    int kills = 0;
    for (int i = 0; i < SW_MAX_LOOKAHEAD; i++)
        kills += sw_lookahead_push(lookahead, command_for(i < 4 ? "east" : "wait")).kills;
    assert_int_equal(kills, 1);
    assert_false(sw_lookahead_push(lookahead, command_for("wait")).possible);
    for (int i = 0; i < SW_MAX_LOOKAHEAD + 3; i++)
        sw_lookahead_pop(lookahead);
    assert_int_equal(sw_lookahead_push(lookahead, command_for("east")).at.x, 1);
    sw_lookahead_free(lookahead);
    assert_map("@....sO");
}

TEST(a_last_turn_reads_as_any_other_and_none_can_follow_it)
{
    sw_lookahead *lookahead = sw_lookahead_new();
    given("@..pO");
    sw_lookahead_start(lookahead, view());
    assert_int_equal(sw_lookahead_push_last(lookahead, command_for("east")).kills, 1);
    assert_false(sw_lookahead_push(lookahead, command_for("wait")).possible);
    sw_lookahead_pop(lookahead);
    assert_int_equal(sw_lookahead_push(lookahead, command_for("east")).kills, 1);
    assert_true(sw_lookahead_push(lookahead, command_for("wait")).possible);
    sw_lookahead_free(lookahead);
}

TEST(a_lookahead_says_who_moved_where_by_their_real_ids)
{
    given("S##########\n##.s..@..SO");
    sw_lookahead *lookahead = sw_lookahead_new();
    sw_motion motion;
    sw_lookahead_start(lookahead, view());
    assert_false(sw_lookahead_motion(lookahead, 0, &motion));
    sw_lookahead_push(lookahead, command_for("east"));
    for (int i = 0; i < 3; i++) {
        assert_true(sw_lookahead_motion(lookahead, i, &motion));
        assert_int_equal(motion.id, object_at(3 + 3 * i, 1)->id);
        assert_at(motion.from, 3 + 3 * i, 1);
        assert_at(motion.to, i < 2 ? 4 + 3 * i : 9, 1);
        assert_int_equal(motion.gone, i == 2);
    }
    assert_false(sw_lookahead_motion(lookahead, 3, &motion));
    sw_lookahead_free(lookahead);
}

TEST(a_leap_into_a_doorway_strikes_the_monster_that_she_saw)
{
    given("@.+B\n..s#");
    assert_has(reading("leap east"), "kills slime");
    play("leap east");
    assert_said("You hit the pink slime");
}
