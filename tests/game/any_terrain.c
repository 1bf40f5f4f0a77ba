/* Rooms filled at random with the built-in terrain: the forecast and preview hold in them, the
 * proof agrees with a second opinion, and journeys and bots get across. */
#include "levels/proof.h"
#include "softwind/journey.h"
#include "softwind/preview.h"
#include "support/ground.h"
#include "support/scene.h"
#include "support/truth.h"

enum { WIDTH = 12, HEIGHT = 7, SORTS = 5 };

static const char *any_terrain(sw_random *random)
{
    static const char *const ids[] = {
        "ice",           "wax",          "north-current", "east-current", "south-current",
        "west-current",  "north-belt",   "east-belt",     "south-belt",   "west-belt",
        "north-draught", "east-draught", "south-draught", "west-draught", "rug",
        "straw",         "fire",         "brazier",       "ash",          "water",
        "turntable",     "mirror",       "chandelier",    "rope",         "chute"};
    return ids[sw_roll(random, 0, SW_COUNT(ids) - 1)];
}

/* In `tiles`, 1 to 5 are terrains chosen at random, and the other digits those that need each
 * other. */
static sw_game *start_in_room(sw_random *random, const char *tiles, int light)
{
    char *drawing = format("%0*d", (WIDTH + 1) * HEIGHT - 1, 0);
    const char *legend = "place = 6 terrain chute\nplace = 7 terrain rope\nplace = 8 terrain "
                         "chandelier\nplace = 9 terrain rug\nplace = c plate cracked-floor";
    for (int i = 0; drawing[i]; i++)
        drawing[i] =
            (char)(i % (WIDTH + 1) == WIDTH ? '\n'
                                            : tiles[sw_roll(random, 0, (int)strlen(tiles) - 1)]);
    drawing[0] = '@';
    drawing[strlen(drawing) - 1] = '>';
    for (int sort = 1; sort <= SORTS; sort++) {
        const char *id = any_terrain(random);
        legend =
            format("%s\nplace = %d terrain %s offset=%d", legend, sort, id, sw_roll(random, 0, 3));
    }
    if (first_seed() > 1)
        printf("%s\n%s\n", drawing, legend);
    return given_with((sw_setup){.seed = random->state},
                      format("%s\nlight = %d\nwind = 200\n%s\n[room R]\narea = 0,0 to 8,6", drawing,
                             light, legend));
}

static void assert_preview_held(const sw_preview *preview)
{
    for (int i = 0; i < preview->move_count && status()->fate == SW_PLAYING; i++) {
        const sw_previewed_move *move = &preview->moves[i];
        const sw_object *monster = sw_find(world(), move->id);
        if (move->sure && monster && !sw_same_point(where(monster), move->to))
            FAIL("turn %d: the %s from %d,%d is not at %d,%d in\n%s", status()->turn,
                 move->kind->name, move->from.x, move->from.y, move->to.x, move->to.y, map_now());
    }
}

static sw_game *start_among_monsters(sw_random *random, uint64_t seed)
{
    sw_game *game =
        start_in_room(random, "....................................11112223344556789999#^^O&pwLS",
                      seed % 2 ? 7 : 4);
    world()->progress.arrived = -90 * (int)(seed % 3 + seed % 3 / 2);
    play("wait");
    return game;
}

static void play_as_foreseen(sw_game *game, sw_command command)
{
    static sw_preview preview;
    assert_forecast_holds(command);
    sw_view_preview(view(), command, &preview);
    sw_game_submit(game, command);
    assert_sound();
    assert_preview_held(&preview);
}

TEST(forecasts_and_previews_hold_among_monsters)
{
    with_data("[player princess]\nhealth = 300\n");
    EACH_SEED (seed, (uint64_t)quick_or_soak(60, 10000)) {
        sw_random random = {seed};
        sw_game *game = start_among_monsters(&random, seed);
        for (int turn = 0; turn < 60 && status()->fate == SW_PLAYING; turn++) {
            const sw_command_type type = sw_one_in(&random, 5) ? SW_COMMAND_WAIT : SW_COMMAND_STEP;
            const sw_direction way = (sw_direction)sw_roll(&random, 0, 3);
            play_as_foreseen(game, (sw_command){type, .direction = way, .confirmed = true});
        }
    }
}

/* Few regalia and sturdy monsters, so that chains have time to meet the terrain. */
static void dress_at_random(sw_random *random)
{
    static const char *const princesses[] = {"princess", "dowager", "ballerina", "debutante"};
    sw_object_become(her(), kind_of(SW_PLAYER, princesses[sw_roll(random, 0, 3)]));
    her()->body.health = her()->body.limit = 300;
    SW_EACH_OF (monster, &world()->objects, SW_MONSTER)
        monster->body.health = monster->body.limit = sw_roll(random, 3, 30);
    for (int left = sw_roll(random, 2, 8); left > 0;) {
        const sw_kind *kind =
            sw_content_kind(content(), sw_roll(random, 0, content()->kind_count - 1));
        if (kind->slot) {
            carry(kind->id.text);
            left--;
        }
    }
}

TEST(they_also_hold_when_regalia_and_tools_meet_terrain)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(60, 10000)) {
        sw_random random = {seed};
        sw_game *game = start_among_monsters(&random, seed);
        if (status()->fate == SW_PLAYING)
            dress_at_random(&random);
        for (int turn = 0; turn < 60 && status()->fate == SW_PLAYING; turn++) {
            const sw_command command = random_command(&random);
            if (command.type != SW_COMMAND_DESCEND)
                play_as_foreseen(game, command);
        }
    }
}

TEST(the_proof_and_the_second_opinion_agree)
{
    int finishable = 0;
    int traps = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(1000, 100000)) {
        static tile_set crossed;
        static tile_set stood_on;
        sw_random random = {seed};
        start_in_room(&random, "..................11122233445569####^O=c", 7);
        find_safe_reach(&crossed, &stood_on);
        const sw_point way_down = where(the(SW_WAY_DOWN));
        const bool reached = stood_on.has[way_down.y][way_down.x];
        assert_int_equal(sw_is_finishable(world()), reached && !has_trap());
        finishable += sw_is_finishable(world());
        traps += reached && !sw_is_finishable(world());
    }
    assert_true(first_seed() > 1 || (finishable > 100 && traps > 20));
}

static const char quiet_room[] = "..............................11112223344556789999###O=";

static bool is_at_way_down(void)
{
    return sw_same_point(status()->at, where(the(SW_WAY_DOWN)));
}

/* Counts a stop if the journey takes no step at all. */
static void take_journey(sw_game *game, sw_errand errand, int *stops)
{
    sw_journey journey = {.goal.errand = errand};
    sw_command command;
    const char *why;
    while (sw_journey_next(&journey, view(), &command, &why)) {
        const int health = status()->body.health;
        assert_int_equal(sw_game_submit(game, command).outcome, SW_DONE);
        assert_true(status()->body.health >= health);
        if (status()->turn > 190)
            FAIL("the journey goes on for ever in\n%s", map_now());
    }
    *stops += journey.steps == 0;
}

TEST(journeys_end_and_never_hurt)
{
    int rooms = 0;
    int crossed = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(200, 10000)) {
        sw_random random = {seed};
        sw_game *game = start_in_room(&random, quiet_room, 7);
        if (!sw_is_finishable(world()))
            continue;
        for (int stops = 0; stops < 3;)
            take_journey(game, SW_EXPLORE, &stops);
        for (int stops = 0; stops < 3 && !is_at_way_down();)
            take_journey(game, SW_TO_WAY_DOWN, &stops);
        rooms++;
        crossed += is_at_way_down();
    }
    printf("# journeys alone crossed %d of %d rooms\n", crossed, rooms);
    assert_true(first_seed() > 1 || 10 * crossed > 8 * rooms);
}

TEST(a_careful_bot_gets_across_unhurt)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(200, 10000)) {
        sw_random random = {seed};
        sw_game *game = start_in_room(&random, quiet_room, 7);
        sw_bot *bot = hire(SW_CAREFUL, seed);
        if (!sw_is_finishable(world()))
            continue;
        while (status()->depth == 1 && status()->turn < 190)
            assert_int_equal(sw_game_submit(game, sw_bot_choose(bot, view())).outcome, SW_DONE);
        if (status()->depth == 1 || sw_view_chapter(view(), 1)->harm)
            FAIL("on turn %d it has lost %d in\n%s", status()->turn,
                 sw_view_chapter(view(), 1)->harm, map_now());
    }
}
