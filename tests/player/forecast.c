#include "bots/bot.h"
#include "bots/moves.h"
#include "dungeon/arbiter.h"
#include "player/lookahead.h"
#include "rules/action.h"
#include "rules/listeners.h"
#include "support/scene.h"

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
    assert_string_equal(reading("east"), "0-3; may hit biter");
    given("@..s");
    assert_string_equal(reading("east"), "safe; corners slime");
}

TEST(what_hangs_on_dice_or_an_erratic_monster_reads_may)
{
    given("@..Sx\nplace = x spikes offset=2");
    the(SW_MONSTER)->body.health = 6;
    play("4 wait");
    assert_string_equal(reading("east"), "safe; may kill sack");
    given("@..sO\n.....\n....f");
    assert_string_equal(reading("east"), "safe; may kill slime");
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

/* The truth, played on a copy of the real world with real dice. */
typedef struct trial {
    sw_world world;
    sw_bus bus;
    int seen_harm, unseen_harm;
    bool ambushed;
} trial;

static bool could_see(sw_party party)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view(), i)) != NULL; i++)
        if (thing->id == party.id)
            return thing->lit && thing->kind == party.kind;
    return party.id == 0;
}

static void count_harm(const sw_event *event, void *context)
{
    trial *t = context;
    sw_rules_listen(event, &t->world);
    if (!sw_is_harm(event->type) || event->target.id != sw_player(&t->world)->id)
        return;
    const bool seen =
        event->actor.id ? could_see(event->actor) : !t->ambushed; /* whose poison it is */
    t->ambushed |= !seen;
    *(seen ? &t->seen_harm : &t->unseen_harm) += event->amount;
}

static void check_against_truth(trial *t, sw_command command)
{
    const sw_forecast forecast = sw_view_forecast(view(), command);
    if (command.type == SW_COMMAND_DESCEND)
        return;
    assert_int_equal(forecast.possible, sw_refusal(world(), command) == SW_SAY_NOTHING);
    if (!forecast.possible)
        return;
    sw_world_copy(&t->world, world());
    t->world.bus = &t->bus;
    t->seen_harm = t->unseen_harm = 0;
    t->ambushed = false;
    sw_play_turn(&t->world, command);
    const bool wrong = t->seen_harm > forecast.most ||
                       (strcmp(forecast.cost, "safe") == 0 && t->seen_harm) ||
                       (sw_is_over(&t->world) && !t->ambushed && !forecast.lethal);
    if (wrong)
        FAIL("turn %d: %s reads \"%s\" but cost %d in\n%s", status()->turn,
             sw_command_format(command).text, forecast.cost, t->seen_harm, map_now());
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

static void change_hidden_objects(sw_random *random)
{
    world()->run.dice.state = ~world()->run.dice.state;
    SW_EACH_OBJECT (object, &world()->objects) {
        if (sw_among(world()->now.worn, SW_DISCERNING))
            break;
        if (sw_is(object, SW_CHEST) && object->state == SW_RESTING)
            object->mimic = sw_one_in(random, 2) ? kind_of(SW_MONSTER, "mimic") : NULL;
        if (sw_is(object, SW_DECOR))
            object->curse = (sw_curse)sw_roll(random, SW_HARMLESS, SW_WEAKNESS);
        if (!sw_view_tile(view(), where(object)).lit && !sw_is(object, SW_DOOR))
            sw_remove(world(), object);
    }
}

static void check_ignorance(sw_game *game, trial *t, sw_random *random)
{
    sw_tile *tiles = (sw_tile *)world()->plan->tiles;
    const char *before = all_readings();
    sw_tile kept[SW_GRID_SIZE];
    memcpy(kept, tiles, sizeof kept);
    sw_world_copy(&t->world, world());
    change_hidden_objects(random);
    sw_view_observe(&game->view, world());
    for (int i = 0; i < SW_GRID_SIZE; i++)
        if (!game->view.tiles[i].type)
            tiles[i].type = tiles[i].type == SW_FLOOR ? SW_WALL : SW_FLOOR;
    assert_string_equal(all_readings(), before);
    memcpy(tiles, kept, sizeof kept);
    sw_world_copy(world(), &t->world);
    sw_view_observe(&game->view, world());
}

static void close_trial(void *t)
{
    sw_bus_close(&((trial *)t)->bus);
}

enum { TURNS_EACH = 500 };

static void check_every_move_of_a_run(uint64_t seed)
{
    static const sw_skill skills[] = {SW_CAREFUL, SW_RECKLESS, SW_RUSHER};
    sw_random random = {seed};
    trial *t = at_end(close_trial, scratch(sizeof *t));
    sw_bot *bot = hire(skills[seed % 3], seed);
    sw_game *game = NULL;
    sw_bus_subscribe(&t->bus, SW_EVENT_ANY, count_harm, t);
    for (int turn = 0; turn < TURNS_EACH; turn++) {
        if (!game || status()->fate != SW_PLAYING)
            game = start((sw_setup){.seed = seed * TURNS_EACH + (uint64_t)turn,
                                    .depth = 1 + (int)(seed % 10)});
        if (turn == 100 && seed % 2)
            equip_at_random(&random);
        for (int i = 0; i < SW_MOVES; i++)
            check_against_truth(t, sw_move(i));
        check_against_truth(t, random_command(&random));
        if (turn % 4 == 0)
            check_ignorance(game, t, &random);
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
    EACH_SEED (seed, (uint64_t)quick_or_soak(20000, 1000000) / TURNS_EACH)
        check_every_move_of_a_run(seed);
}

TEST(it_allows_for_an_unseen_lever_that_is_thrown_twice_in_a_turn)
{
    check_every_move_of_a_run(507);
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
