/* The generator does not solve set pieces, so these tests are what proves them. */
#include "dungeon/room.h"
#include "levels/riddle.h"
#include "rules/action.h"
#include "rules/spikes.h"
#include "softwind/journey.h"
#include "support/scene.h"
#include "support/stage.h"

enum { FEWEST_MOVES = 6 };

static void assert_needs_thought(sw_game *game, const char *name)
{
    if (opens_within(game, FEWEST_MOVES - 1))
        FAIL("%s opens in under %d moves from\n%s", name, FEWEST_MOVES, map_now());
    if (opens_by_lapping(game))
        FAIL("a lap opens %s from\n%s", name, map_now());
}

static void assert_can_be_won(const sw_game *game, const char *name)
{
    if (win_prize(game).result != SW_SOLUTION_FOUND)
        FAIL("%s cannot be won from\n%s", name, map_now());
}

/* The soak tries every door, with the layout as drawn and mirrored; mirroring matters, since
 * monsters circle one way. Each is also turned at random. */
TEST(every_layout_needs_thought_and_can_be_won_from_any_door)
{
    assert_true(content()->piece_count >= 18);
    EACH_SEED (seed, (uint64_t)content()->piece_count) {
        sw_game *game = given("@");
        sw_random random = sw_random_stream(seed, 0);
        sw_piece_setting setting = {.piece = (int)seed - 1};
        const int layouts = sw_outline_piece(world(), game->builder, setting.piece).layouts;
        const int doors = stage_doors(game, setting.piece);
        for (; setting.layout < layouts; setting.layout++) {
            static const int turned[2][4] = {{0, 3, 5, 6}, {1, 2, 4, 7}};
            const char *name = content()->pieces[setting.piece]->name;
            const int first = sw_roll(&random, 0, 2 * doors - 1);
            for (int i = first; i < first + quick_or_soak(1, 2 * doors); i++) {
                setting.orientation = turned[i % 2][sw_roll(&random, 0, 3)];
                stage_piece(game, setting, i / 2 % doors);
                assert_needs_thought(game, name);
                assert_can_be_won(game, name);
            }
        }
    }
}

static int piece_room(void)
{
    SW_EACH_OBJECT (object, &world()->objects)
        if (object->piece)
            return sw_room_at(world()->plan, where(object));
    return SW_NO_ROOM;
}

/* A generated level with a set piece, and no other monsters or chests. */
static sw_game *start_beside_piece(uint64_t seed)
{
    with_data("[depth 5]\npieces = 100\nwind = 0\n");
    sw_game *game = start((sw_setup){.seed = seed, .depth = 5});
    SW_EACH_OBJECT (object, &world()->objects)
        if (!object->piece && (sw_is(object, SW_MONSTER) || sw_is(object, SW_CHEST)))
            sw_remove(world(), object);
    assert_int_not_equal(piece_room(), SW_NO_ROOM);
    return game;
}

TEST(generated_ones_need_thought_and_can_be_won)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(6, 200)) {
        sw_game *game = start_beside_piece(seed);
        const sw_room *room = &world()->plan->rooms[piece_room()];
        sw_point thresholds[SW_MAX_LINKS];
        assert_true(sw_room_thresholds(world()->plan, piece_room(), thresholds) > 0);
        const sw_point door = sw_doorway(room->area, thresholds[0]);
        const sw_direction way_in = sw_line_between(door, thresholds[0]);
        game->bus.subscription_count = 1; /* the rules alone, since the view is left behind */
        world()->imagined.luck = SW_AT_WORST;
        her()->body.limit = 1;
        SW_EACH_OBJECT (object, &world()->objects)
            if (object != her() && !sw_rect_holds(room->area, where(object)) &&
                !sw_is(object, SW_DOOR))
                sw_remove(world(), object);
        sw_put(world(), her(), sw_step(door, sw_turn_right(way_in, 2)));
        for (int i = 0; i < 2; i++)
            sw_play_turn(world(), (sw_command){SW_COMMAND_STEP, .direction = way_in});
        assert_needs_thought(game, room->name);
        assert_can_be_won(game, room->name);
    }
}

/* Walking about a room can herd a monster to the right place by luck. */
TEST(exploring_seldom_opens_one)
{
    int visited = 0;
    int opened = 0;
    EACH_SEED (seed, (uint64_t)quick_or_soak(12, 300)) {
        sw_game *game = start_beside_piece(seed);
        const int room = piece_room();
        bool open = false;
        for (int journeys = 0; journeys < 60 && !open; journeys++) {
            sw_journey journey = {.goal.errand = SW_EXPLORE};
            sw_command command;
            const char *why;
            while (sw_journey_next(&journey, view(), &command, &why) &&
                   sw_game_submit(game, command).outcome == SW_DONE)
                open |= piece_is_open(world());
        }
        opened += open;
        visited += world()->progress.spoken[room + 1];
    }
    print_message("exploring opened %d of the %d that it visited\n", opened, visited);
    assert_true(visited > 0 && opened <= 1 + visited / 50);
}

static sw_game *stage_named(const char *name, int door)
{
    sw_game *game = given("@");
    int piece = 0;
    while (strcmp(content()->pieces[piece]->name, name) != 0)
        piece++;
    stage_piece(game, (sw_piece_setting){.piece = piece}, door);
    return game;
}

TEST(the_trials_fail_a_piece_that_is_too_easy_or_too_hard)
{
    with_data("[piece easy]\nsay = Easy.\nrow = *######b\nrow = #_#...s#\nrow = #...#..#\n"
              "row = ########\nplace = s monster pink-slime\nplace = b lever bell\n"
              "place = _ plate\nplace = * gate\n"
              "[piece short]\nsay = Short.\nrow = /*\nplace = * gate\n"
              "[piece shut]\nsay = Shut.\nrow = .#.\nrow = #*#\nrow = .#.\n");
    assert_true(opens_by_lapping(stage_named("easy", 0)));
    assert_true(opens_within(stage_named("short", 0), FEWEST_MOVES - 1));
    assert_int_equal(win_prize(stage_named("shut", 0)).result, SW_NO_SOLUTION);
}

/* Reads the inscriptions as a player would. */
static int truths_if_mimic_is(const char *suspect, bool *suspect_lies)
{
    int truths = 0;
    SW_EACH_OF (chest, &world()->objects, SW_CHEST) {
        const char *words = sw_note_text(world()->plan, chest->label);
        const bool its_own = strncmp(words, suspect, strlen(suspect)) == 0;
        const bool about_it =
            strstr(words, ": I am") ? its_own : strstr(words + 1, suspect) != NULL;
        const bool is_true = about_it == !strstr(words, " not ");
        truths += is_true;
        *suspect_lies = its_own ? !is_true : *suspect_lies;
    }
    return truths;
}

TEST(any_casket_may_be_the_mimic_and_the_riddle_says_which)
{
    static const char *const names[] = {"Gold", "Silver", "Lead"};
    for (sw_riddle riddle = SW_ONE_TRUE; riddle <= SW_MIMIC_LIES; riddle++) {
        int answers[SW_COUNT(names)] = {0};
        for (int door = 0; door < 20; door++) {
            stage_named(format("caskets-%d", riddle), door);
            int i = 0;
            SW_EACH_OF (chest, &world()->objects, SW_CHEST) {
                bool lies = false;
                const int truths = truths_if_mimic_is(names[i], &lies);
                const bool fits = riddle == SW_ONE_TRUE
                                      ? truths == 1
                                      : truths == 2 && (riddle == SW_ONE_FALSE || lies);
                assert_has(sw_note_text(world()->plan, chest->label), format("%s: ", names[i]));
                assert_int_equal(fits, chest->mimic != NULL);
                answers[i++] += fits;
            }
        }
        assert_true(answers[0] && answers[1] && answers[2]);
    }
}

static void ring_bell(void)
{
    sw_pull(world(), her(), the(SW_LEVER));
    sw_play_turn(world(), (sw_command){.type = SW_COMMAND_WAIT});
}

TEST(the_bell_puts_back_what_was_spoilt_until_the_prize_is_won)
{
    stage_named("bridge-1", 0);
    sw_remove(world(), the(SW_MONSTER));
    sw_remove(world(), the(SW_PIT));
    ring_bell();
    assert_true(count_of(SW_MONSTER) == 1 && count_of(SW_PIT) == 1 && count_of(SW_LOOT) == 1);
    const sw_game *game = stage_named("fuse-1", 0);
    the(SW_LOOT)->ticking = true;
    for (int i = 0; i < 12; i++)
        sw_play_turn(world(), (sw_command){.type = SW_COMMAND_WAIT});
    assert_int_equal(count_of(SW_LOOT), 0);
    ring_bell();
    assert_true(the(SW_LOOT)->timer >= 11);
    const sw_solution solution = win_prize(game);
    for (int i = 0; i < solution.length; i++)
        sw_play_turn(world(), solution.moves[i]);
    assert_int_equal(world()->run.prizes, 1);
    sw_pull(world(), her(), the(SW_LEVER));
    assert_int_equal(count_of(SW_LOOT), 0);
}

TEST(a_mistake_in_one_is_reported_with_its_line)
{
    static const char *const cases[][2] = {
        {"row = #*z", "test.ini:3: no place line says what 'z'"},
        {"row = #*. #*z", "test.ini:3: no place line says what 'z'"},
        {"row = #*. #*", "test.ini:3: layout 2 is 2 wide in this row, but the first is 3"},
        {"row = #* #*\nrow = ..   ", "test.ini:4: this row is 2 wide"},
        {"row = *   *   *\nrow = . . . . .",
         "test.ini:4: this row has 5 layouts, but the first has 3"},
        {"riddle = one-true\nrow = ==", "a riddle needs 3 to 5 chests"},
    };
    for (int i = 0; i < SW_COUNT(cases); i++) {
        sw_errors errors = {0};
        const sw_source source = source_of(format("[piece mine]\nsay = Mine.\n%s\n", cases[i][0]));
        assert_null(sw_content_load(&source, 1, &errors));
        assert_has(errors.lines[0], cases[i][1]);
    }
}

TEST(a_piece_may_have_real_walls)
{
    with_data("[depth 1]\npieces = 100\n[piece walled]\nsay = The Cell.\nrow = WWW\nrow = W*.\nrow "
              "= WWW\nplace = W wall\n");
    int found = 0;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        start((sw_setup){.seed = seed});
        for (int room = 0; room < world()->plan->room_count; room++) {
            int walls = 0;
            if (strcmp(world()->plan->rooms[room].name, "The Cell") != 0)
                continue;
            SW_EACH_POINT (at, world()->plan->rooms[room].area)
                walls += sw_tile_at(world()->plan, at) == SW_WALL &&
                         sw_room_at(world()->plan, at) == SW_NO_ROOM;
            assert_int_equal(walls, 7);
            found++;
        }
    }
    assert_true(found > 0);
}

TEST(a_pieces_monster_does_not_leave_its_room_even_blindly)
{
    given("@..S+.\n[room R]\narea = 0,0 to 3,0");
    the(SW_MONSTER)->piece = 1;
    the(SW_MONSTER)->mind.habit = SW_STAYS;
    play("east");
    assert_map(".@.S+.");
}
