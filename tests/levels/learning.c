#include "dungeon/path.h"
#include "levels/solver.h"
#include "rules/tasks.h"
#include "softwind/journey.h"
#include "softwind/lessons.h"
#include "support/scene.h"

enum { ROOMS = 17 };

static sw_game *start_lessons(uint64_t seed, sw_wording wording)
{
    const sw_source lessons = sw_learning_level();
    return start((sw_setup){.seed = seed, .level = &lessons, .practice = true, .wording = wording});
}

static int her_room(const sw_world *level)
{
    return sw_room_at(level->plan, sw_player_at(level));
}

static sw_standing judge_task(const sw_world *before, const sw_world *after)
{
    if (her_room(after) != her_room(before) || sw_is_task_spoilt(after) ||
        sw_player(after)->body.health < sw_player(before)->body.health)
        return her_room(after) == her_room(before) && !sw_task_in_hand(after) ? SW_SOLVED
                                                                              : SW_SPOILT;
    return sw_task_in_hand(after) ? SW_UNSOLVED : SW_SOLVED;
}

static void walk_to(sw_point goal)
{
    sw_point step;
    for (int steps = 0; !sw_same_point(status()->at, goal); steps++) {
        assert_in_range(steps, 0, 40);
        assert_true(sw_path_step(world(), her(), goal, &step));
        play(sw_direction_name(sw_line_between(status()->at, step)));
    }
}

static void go_to_next_room(int room)
{
    const sw_link *link = &world()->plan->links[room];
    const sw_direction way = sw_line_between(link->thresholds[0], link->thresholds[1]);
    walk_to(link->thresholds[0]);
    play(format("2 %s", sw_direction_name(way)));
    assert_int_equal(her_room(world()), room + 1);
}

/* She does each task in the fewest moves, and unhurt but for its last. Returns how many. */
static int do_task(sw_game *game)
{
    if (sw_game_report(game, SW_EVENT_LOOKED) || sw_game_report(game, SW_EVENT_PREVIEWED))
        return 0;
    const sw_solution solution = sw_solve(world(), (sw_puzzle){judge_task, .most_moves = 20});
    if (solution.result != SW_SOLUTION_FOUND)
        FAIL("%s cannot be done in\n%s", world()->plan->rooms[her_room(world())].name, map_now());
    for (int i = 0; i < solution.length; i++)
        play(sw_command_format(solution.moves[i]).text);
    assert_said("The way on is unlocked.");
    return solution.length;
}

static void leave_by_the_stairs(void)
{
    play("use pathfinder");
    walk_to(where(the(SW_WAY_DOWN)));
    play("descend");
    assert_int_equal(status()->fate, SW_WON);
}

TEST(a_pupil_finds_each_door_locked_and_opens_it_in_a_few_moves)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(1, 10)) {
        sw_game *game = start_lessons(seed, (sw_wording){0});
        for (int room = 0; room < ROOMS - 1; room++) {
            assert_true(sw_game_has_task(game));
            print_message("%s: %d moves\n", world()->plan->rooms[room].name, do_task(game));
            assert_false(sw_game_has_task(game));
            go_to_next_room(room);
        }
        leave_by_the_stairs();
        assert_said("The governess closes the register.");
        assert_lacks(said(), "wind");
        assert_string_equal(status()->ending, "finished the lessons");
        assert_in_range(status()->turn, 0, 300);
    }
}

TEST(walking_straight_on_does_not_pass_the_examination)
{
    EACH_SEED (waits, 4) { /* so that she meets its spikes in every phase */
        sw_game *game = start_lessons(1, (sw_wording){0});
        play(format("%d wait", (int)waits));
        for (int room = 0; room < ROOMS - 2; room++)
            sw_game_skip_task(game);
        for (int steps = 0; steps < 8; steps++)
            submit("east");
        assert_true(sw_game_has_task(game));
    }
}

/* At 200 words a minute, and the pupil's turns at one a second, ten minutes leave two for thought.
 */
TEST(there_are_under_six_hundred_words_to_read)
{
    const sw_source lessons = sw_learning_level();
    const char *text = format("%.*s", (int)lessons.size, (const char *)lessons.bytes);
    int words = 0;
    while ((text = strstr(text + 1, "\nsay = ")) != NULL) {
        const char *line = format("%.*s", (int)strcspn(text + 1, "\n"), text + 1);
        words += strstr(line, "{spoken}") ? 0 : count_in(line, " ") - 1;
    }
    assert_in_range(words, 1, 599);
}

static const char *all_lines(void)
{
    const char *all = "";
    for (int i = 0; i < sw_view_line_count(view()); i++)
        all = format("%s%s\n", all, sw_view_line(view(), i)->text);
    return all;
}

TEST(skipping_takes_her_into_the_next_lesson)
{
    sw_game *game = start_lessons(1, (sw_wording){0});
    for (int room = 1; room < ROOMS; room++) {
        assert_true(sw_game_skip_task(game));
        assert_int_equal(her_room(world()), room);
        assert_has(all_lines(), format("%s. ", world()->plan->rooms[room].name));
        assert_int_equal(status()->body.health, status()->body.limit);
        assert_sound();
    }
    assert_false(sw_game_skip_task(game));
    leave_by_the_stairs();
}

TEST(from_a_finished_room_skipping_goes_to_the_lesson_that_waits)
{
    sw_game *game = start_lessons(1, (sw_wording){0});
    sw_game_skip_task(game);
    sw_game_skip_task(game);
    walk_to((sw_point){2, 2});
    assert_true(sw_game_skip_task(game));
    assert_int_equal(her_room(world()), 2);
    assert_true(sw_game_has_task(game));
}

/* Returns the lowest room that she set foot in. */
static int explore(void)
{
    sw_journey journey = {.goal = {.errand = SW_EXPLORE}};
    sw_command command;
    const char *why;
    int lowest = ROOMS;
    while (sw_journey_next(&journey, view(), &command, &why)) {
        play(sw_command_format(command).text);
        if (her_room(world()) != SW_NO_ROOM)
            lowest = sw_min(lowest, her_room(world()));
    }
    return lowest;
}

TEST(exploring_never_goes_back_to_a_finished_lesson)
{
    for (int room = 1; room < ROOMS; room++) {
        sw_game *game = start_lessons(1, (sw_wording){0});
        sw_game_skip_task(game);
        if (room > 1)
            walk_to((sw_point){13, 4}); /* for the key to a chest that she will leave shut */
        while (her_room(world()) < room)
            sw_game_skip_task(game);
        for (int presses = 0; presses < 4; presses++)
            assert_in_range(explore(), room, ROOMS);
    }
}

TEST(exploring_goes_past_the_doorway_to_where_the_lesson_is_said)
{
    sw_game *game = start_lessons(1, (sw_wording){0});
    for (int room = 0; room < 3; room++)
        sw_game_skip_task(game);
    assert_true(sw_game_report(game, SW_EVENT_PREVIEWED));
    explore();
    assert_said("The Naughty Corner");
}

TEST(its_rooms_are_on_one_route)
{
    start_lessons(1, (sw_wording){0});
    const sw_plan *plan = world()->plan;
    assert_int_equal(plan->room_count, ROOMS);
    assert_int_equal(plan->link_count, ROOMS - 1);
    for (int i = 0; i < plan->link_count; i++)
        assert_int_equal(plan->links[i].rooms[1], plan->links[i].rooms[0] + 1);
    assert_string_equal(status()->errand_wants, "");
}

TEST(exploring_stops_at_a_locked_door_and_for_the_next_lesson)
{
    sw_game *game = start_lessons(1, (sw_wording){0});
    explore();
    assert_int_equal(her_room(world()), 0);
    sw_game_report(game, SW_EVENT_LOOKED);
    explore();
    assert_int_equal(her_room(world()), 1);
    assert_said("The Strongroom");
}

static const char *name_key(const char *action, void *context)
{
    (void)context;
    return strcmp(action, "skip") == 0 ? "F9" : NULL;
}

TEST(it_names_her_own_keys_and_has_words_for_eyes_and_for_ears)
{
    start_lessons(1, (sw_wording){.name_key = name_key});
    assert_has(all_lines(), "F9 skips a lesson, and m reads");
    assert_has(all_lines(), "You are the @.");
    assert_lacks(all_lines(), "list the things");
    start_lessons(1, (sw_wording){.by_ear = true});
    assert_has(all_lines(), "N skips a lesson");
    assert_has(all_lines(), "press V to list the things");
    assert_lacks(all_lines(), "@");
    assert_lacks(all_lines(), "{");
}

#define PIT_TASK                                                         \
    "@..z.O.x.\nplace = z monster pink-slime health=1\nplace = x gate\n" \
    "[room R]\narea = 0,0 to 6,0\nuntil = fell\nunless = died"

TEST(a_task_done_the_wrong_way_starts_again_and_outlasts_a_save)
{
    given_with((sw_setup){.practice = true}, PIT_TASK);
    the(SW_MONSTER)->mind.cornered = the(SW_MONSTER)->mind.stuck = true;
    play("leap east");
    assert_said("not what was asked");
    assert_at(status()->at, 0, 0);
    assert_true(count_of(SW_GATE) == 1 && count_of(SW_MONSTER) == 1);
    reload();
    play("2 east");
    assert_int_equal(count_of(SW_GATE), 0);
}

TEST(any_lever_counts_as_pulled_and_any_item_as_taken)
{
    static const char *const tasks[][2] = {
        {"lever", "pulled"}, {"key", "took"}, {"loot antidote", "took"}, {"loot glove", "took"}};
    for (int i = 0; i < SW_COUNT(tasks); i++) {
        given(format("@z.x.\nplace = z %s\nplace = x gate\n[room R]\narea = 0,0 to 2,0\nuntil = %s",
                     tasks[i][0], tasks[i][1]));
        play("east");
        assert_int_equal(count_of(SW_GATE), 0);
    }
}

TEST(a_tasks_gate_says_why_it_is_shut)
{
    given("@x.\nplace = x gate\n[room R]\narea = 0,0 to 0,0\nuntil = waited");
    assert_has(submit("east").reason, "done as this room asks");
}

TEST(outside_practice_a_task_cannot_be_skipped)
{
    sw_game *game = given(PIT_TASK);
    assert_false(sw_game_skip_task(game));
    play("2 east");
    assert_int_equal(count_of(SW_GATE), 0);
}

TEST(a_lesson_starts_again_if_its_monster_is_driven_out)
{
    given_with((sw_setup){.practice = true},
               "x@..z....\nplace = z monster pink-slime habit=stays\nplace = x gate\n"
               "[room R]\narea = 1,0 to 4,0\nuntil = fell\n[room S]\narea = 6,0 to 8,0");
    play("2 east");
    assert_said("not what was asked");
    assert_at(where(the(SW_MONSTER)), 4, 0);
}
