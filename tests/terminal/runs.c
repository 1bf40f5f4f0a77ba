/* A run is never lost, as a player sees it. */
#include <signal.h>
#include <time.h>

#include "files/date.h"
#include "support/screen.h"

#define STATE ".local/state/softwind/"
#define SNAPSHOT STATE "runs/Princess/snapshot"

/* Far more than any test that waits for something to happen should need. */
enum { MOST_TURNS = 200 };

static void launch_playing(const char *flags)
{
    launch(format("softwind %s", flags));
    await("Enter menu");
}

static void wait_until(int turn, const char *keys)
{
    type(keys);
    await(format("Turn %d", turn));
}

/* Waits for a whole frame that shows the turn or else the question, and returns whether it asks. */
static bool await_turn_or_question(int turn, const char *question)
{
    enum { TRIES = 6000 };
    const char *label = format("Turn %d", turn);
    for (int tries = 0; !strstr(screen(), label) && !strstr(screen(), question); tries++) {
        if (tries == TRIES)
            FAIL("there is neither \"%s\" nor \"%s\" in:\n%s", label, question, screen());
        await("");
    }
    await("");
    return strstr(screen(), question) != NULL;
}

static void leave(const char *keys)
{
    type(keys);
    assert_int_equal(await_exit(), 0);
}

static void kill_game(void)
{
    send_signal(SIGKILL);
    await_exit();
}

TEST(after_a_kill_it_resumes_to_the_same_screen_with_no_key)
{
    write_text(
        "level.ini",
        "[level]\nrow = @ka.....s\nplace = a announcer Hear ye.\nplace = s monster pink-slime\n");
    launch_playing("--level level.ini");
    take_turns("lll");
    await_cursor_on('@');
    const char *before = screen();
    kill_game();
    run("rm level.ini");
    launch_playing("");
    assert_string_equal(screen(), before);
}

/* The kill can cut a frame short. Each burst is in a new run, whose turns have one digit, so that
 * the number on the screen is never half of one turn's and half of the next's. */
TEST(a_kill_amid_a_burst_of_keys_loses_no_turn_that_was_shown)
{
    EACH_SEED (seed, (uint64_t)quick_or_soak(20, 200)) {
        sw_random random = {seed};
        run("rm -rf .local");
        launch_playing("--seed 5");
        type("........");
        nanosleep(&(struct timespec){.tv_nsec = sw_roll(&random, 1, 3000000)}, NULL);
        kill_game();
        const int shown = turn_shown();
        launch_playing("");
        assert_in_range(turn_shown(), shown, shown + 1);
    }
}

TEST(a_hang_up_or_sigterm_on_any_screen_leaves_a_current_snapshot)
{
    static const char *const screens[][2] = {
        {"", "Enter menu"}, {"?", "Wait a turn"},     {"x", "Looking"},   {"i", "Pack"},
        {"m", "History"},   {"M", "move the cursor"}, {"\r", "Commands"}, {"Q", "(y/n)"},
        {"t", "Resume"},    {"ts", "been scored"}};
    for (int i = 0; i < 2 * SW_COUNT(screens); i++) {
        launch_playing(i ? "" : "--seed 5");
        wait_until(i + 1, ".");
        type(screens[i / 2][0]);
        await(screens[i / 2][1]);
        if (i % 2)
            send_signal(SIGTERM);
        else
            hang_up();
        assert_int_equal(await_exit(), 0);
        assert_has(read_text(in_folder(SNAPSHOT)), format("commands = \"%d\"", i + 1));
    }
}

TEST(the_command_that_replays_a_run_can_be_pasted_into_a_shell)
{
    launch_playing("--seed 5 --state-dir \"Jo's games\"");
    wait_until(1, ".");
    type("Q");
    await("(y/n)");
    type("y");
    await("Another run");
    type("\003");
    await_exit();
    assert_has(raw_output(), "--replay 'Jo'\\''s games/");
}

TEST(end_of_input_is_a_hang_up_even_without_the_signal)
{
    launch("sh -c 'trap \"\" HUP; softwind --seed 5; exit $?'"); /* only the shell is signalled */
    await("Enter menu");
    wait_until(1, ".");
    hang_up();
    assert_int_equal(await_exit(), 0);
    assert_has(read_text(in_folder(SNAPSHOT)), "commands = \"1\"");
}

TEST(a_new_run_asks_before_it_ends_another)
{
    launch_playing("--seed 5");
    wait_until(2, "..");
    leave("S");
    launch("softwind --new");
    await("End this run, at depth 1 and turn 2");
    wait_until(3, "n.");
    leave("\003");
    launch("softwind --seed 6");
    await("(y/n)");
    wait_until(0, "y");
    assert_has(run("softwind --scores").out, " 5  Princess, gave up");
}

TEST(a_death_that_was_shown_stands_and_is_recorded)
{
    write_text("level.ini", "[level]\nrow = @^\n");
    launch_playing("--level level.ini --seed 5");
    take_turns("l");
    for (int turn = 2; !strstr(screen(), "The end"); turn++) {
        assert_in_range(turn, 2, MOST_TURNS);
        tap('.');
        if (await_turn_or_question(turn, "(y/n)")) {
            type("y");
            await(format("Turn %d", turn));
        }
    }
    kill_game();
    const char *record = run("cat " STATE "records/*.txt").out;
    assert_has(record, "Cause    killed by spikes\nDepth    1");
    assert_has(record, "\nSeed     ");
    assert_has(record, "\nVersion  Softwind ");
    assert_has(record, " Health 0/20");
    assert_has(record, "  You fall.\n");
    assert_has(run("softwind --scores").out, "No run");
    launch("softwind");
    await("killed by spikes");
    leave("q");
    launch("softwind");
    await("New run");
    assert_lacks(screen(), "Resume");
}

TEST(the_daily_seed_is_the_date_and_its_score_is_on_the_title)
{
    const int before = sw_today().digits;
    launch_playing("--daily --name 'Zoë %s'");
    type("Qy");
    await("The end");
    assert_true(strstr(screen(), format("seed %d,", before)) ||
                strstr(screen(), format("seed %d,", sw_today().digits)));
    type("ts");
    await("Zoë %s, gave up");
}

TEST(a_second_copy_says_who_holds_the_name_and_another_name_is_free)
{
    launch_playing("--seed 5");
    launch("softwind");
    assert_int_equal(await_exit(), 1);
    assert_has(screen(), "Princess is already playing, in process ");
    launch_playing("--seed 5 --name Ada");
    launch_playing("--learn");
}

TEST(the_lessons_leave_the_run_untouched)
{
    launch_playing("--seed 5");
    wait_until(2, "..");
    type("tt");
    await("You are the @.");
    wait_until(4, "....");
    wait_until(2, "t\r");
}

TEST(the_title_screen_says_when_mods_are_loaded)
{
    write_text("a/a.ini", "[depth 2]\nwind = 900");
    write_text("b %s/b.ini", "[depth 3]\nwind = 900");
    assert_lacks(run("echo q | softwind --screen-reader").out, "mod");
    assert_has(run("echo q | softwind --screen-reader --data a --data 'b %s/'").out,
               "Softwind, with 2 mods, the last of them b %s.");
    launch("softwind --data a");
    await(", with the mod a");
    type("n");
    await("Turn 0");
    type("t");
    await("Resume with mods at depth 1");
}

TEST(a_damaged_save_is_kept_and_the_previous_one_offered)
{
    for (int turn = 1; turn <= 2; turn++) {
        launch_playing(turn == 1 ? "--seed 5" : "");
        wait_until(turn, ".");
        leave("S");
    }
    write_text(SNAPSHOT, "rubbish");
    launch("softwind");
    await("previous snapshot: depth 1, turn 2");
    wait_until(2, "\r");
    assert_string_equal(read_text(in_folder(SNAPSHOT ".aside-1")), "rubbish");
}

TEST(a_newer_save_is_refused_and_untouched)
{
    write_text(SNAPSHOT, "[snapshot]\nformat = 99\n");
    launch("softwind --new");
    assert_int_equal(await_exit(), 1);
    assert_has(raw_output(), "format 99");
    assert_string_equal(read_text(in_folder(SNAPSHOT)), "[snapshot]\nformat = 99\n");
}

TEST(a_save_remembers_its_data_and_says_when_that_has_changed_or_gone)
{
    write_text("my mod/a.ini", "[player princess]\nhealth = 77\n");
    launch_playing("--seed 5 --data 'my mod'");
    wait_until(2, "..");
    leave("S");
    launch_playing("");
    wait_until(3, ".");
    kill_game();
    write_text("my mod/a.ini", "[player princess]\nhealth = 78\n");
    launch("softwind");
    await("Turn 3");
    await("Health 77/77");
    leave("S");
    run("mv 'my mod' moved");
    launch("softwind");
    assert_int_equal(await_exit(), 1);
    assert_has(raw_output(), "my mod: No such file");
    assert_has(raw_output(), "--data names the new place");
    launch_playing("--data moved");
    kill_game();
    launch_playing("");
    leave("S");
    run("rm -r moved");
    launch("softwind --new");
    await("Set it aside and start another?");
    wait_until(0, "y");
    assert_has(read_text(in_folder(SNAPSHOT ".aside-1")), "health = 77");
}

TEST(an_unusable_folder_is_shown_and_retried)
{
    write_text("state", "a file in the way");
    launch("softwind --seed 5 --state-dir state");
    await("Could not save: Not a directory");
    type(".");
    await("Play on without saving");
    wait_until(1, "p");
    type("S");
    await("S again exits anyway");
    run("rm state");
    type(".");
    await("Enter menu");
    kill_game();
    launch_playing("--state-dir state");
    assert_has(screen(), "Turn 2");
}

/* Waits a turn at a time until the game asks what to do, and returns the last turn shown. */
static int wait_until_unsaved(void)
{
    int turn = turn_shown();
    for (tap('.'); !await_turn_or_question(turn + 1, "Play on without saving"); tap('.')) {
        turn++;
        assert_in_range(turn, 1, MOST_TURNS);
    }
    assert_lacks(screen(), "Turn");
    return turn;
}

static void start_in(const char *level)
{
    write_text("level.ini", format("[level]\nwind = 0\n%s", level));
    launch_playing("--level level.ini");
}

TEST(no_turn_is_shown_unsaved_until_she_agrees)
{
    start_in("row = @.\n");
    leave("S");
    launch("sh -c 'ulimit -f 1; exec softwind'");
    await("Turn 0");
    const int shown = wait_until_unsaved();
    await("Could not save: File too large");
    kill_game();
    launch("sh -c 'ulimit -f 1; exec softwind'");
    await(format("Turn %d", shown));
    type(".");
    await("Play on without saving");
    wait_until(shown + 1, "p");
    wait_until(shown + 3, "..");
    type("\003");
    assert_int_equal(await_exit(), 1);
    assert_has(raw_output(), "the latest turns are not saved");
    launch_playing("");
    await(format("Turn %d", shown));
}

TEST(a_win_when_nothing_can_be_written_is_told_at_the_next_start)
{
    start_in("way-down = wins\nrow = @>\n");
    wait_until(1, "l");
    leave("S");
    launch("sh -c 'ulimit -f 0; exec softwind'");
    await("Turn 1");
    type(">");
    await("Could not record the run");
    type("q");
    assert_int_equal(await_exit(), 1);
    launch("softwind");
    await("The last run is over");
    type("\r");
    await("New run");
    assert_lacks(screen(), "Resume");
    const char *record = run("cat " STATE "records/*.txt").out;
    assert_has(record, "Turns    2\n");
    assert_lacks(record, "gave up");
}

TEST(another_run_asks_before_it_loses_an_ending_that_is_stored_nowhere)
{
    write_text("state", "a file in the way");
    launch("softwind --seed 5 --state-dir state");
    await("Turn 0");
    type(".");
    await("without saving");
    type("pQy");
    await("Could not record the run");
    type("n");
    await("This run could not be recorded: Not a directory. Lose its score and start");
    await("another? (y/n)");
    type("n");
    await("Another run");
    run("rm state");
    type("n");
    await("Enter menu");
    assert_has(run("softwind --scores --state-dir state").out, " 5  Princess, gave up");
}

TEST(after_a_hang_up_on_the_last_move_she_sees_her_ending)
{
    launch_playing("--seed 5");
    wait_until(1, ".");
    type("Qy");
    await("The end");
    hang_up();
    await_exit();
    launch("softwind");
    await("Princess: gave up");
    leave("q");
    launch("softwind");
    await("Learn to play");
    assert_int_equal(count_in(run("softwind --scores").out, "gave up"), 1);
}

TEST(dropped_turns_are_told_in_full)
{
    start_in("row = @.\n");
    leave("S");
    run("cp " SNAPSHOT " before");
    launch_playing("");
    wait_until(5, ".....");
    kill_game();
    run("cd " STATE "runs/Princess; rm -f draft; mv ~/before snapshot; sed 3s/wait/west/ journal "
        ">j; mv j journal");
    launch("softwind");
    await("Back at turn 1: 4 turns were dropped");
    await("journal.aside-1.");
}

TEST(a_snapshot_that_will_not_load_gives_way_only_if_she_agrees)
{
    write_text("mod/a.ini", "[loot test-bun]\nglyph = !\neffect = heal 1\n");
    write_text("level.ini", "[level]\nrow = @>\n");
    launch("softwind --data mod --level level.ini");
    await("Turn 0");
    wait_until(1, ".");
    leave("S");
    write_text("bun.ini", "[level]\nrow = @b\nplace = b loot test-bun\n");
    launch("softwind --data mod --level bun.ini --name Ada");
    await("Turn 0");
    leave("S");
    run("cd " STATE "runs; mv Princess/snapshot Princess/previous; cp Ada/snapshot Princess");
    write_text("mod/a.ini", "[player princess]\nhealth = 9\n");
    const char *refused = read_text(in_folder(SNAPSHOT));
    launch("softwind");
    await("previous snapshot: depth 1, turn 1");
    await("test-bun");
    leave("q");
    assert_string_equal(read_text(in_folder(SNAPSHOT)), refused);
    launch("softwind");
    await("previous snapshot");
    type("c");
    await("Enter menu");
    assert_string_equal(read_text(in_folder(SNAPSHOT ".aside-1")), refused);
}

TEST(the_title_screen_does_not_promise_ten_levels_of_a_shorter_campaign)
{
    write_text("short.ini", "[dungeon]\ndepths = 3");
    launch("softwind --data short.ini");
    await("A wind blows from under the palace.");
}
