/* Autosaving and resuming, with a disk that fails or a process that dies at any step. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "files/saving.h"

/* This program's own write, fsync and rename stand in for libc's, and count down to a mishap. */
static struct {
    int calls_left; /* 0 is never */
    bool fatal, lasting;
    int mishaps, syncs;
} disk;

static bool mishap(void)
{
    if (!(disk.lasting && disk.mishaps) && (disk.calls_left == 0 || --disk.calls_left > 0))
        return false;
    if (disk.fatal)
        raise(SIGKILL);
    disk.mishaps++;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
ssize_t write(int file, const void *bytes, size_t size)
{
    const bool fails = mishap();
    const ssize_t written =
        writev(file, &(struct iovec){(void *)bytes, fails ? size / 2 : size}, 1);
    errno = fails ? ENOSPC : errno;
    return fails ? -1 : written;
}

int fsync(int file)
{
    (void)file;
    disk.syncs++;
    return mishap() ? -1 : 0;
}

int rename(const char *from, const char *to)
{
    return mishap() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void mend_disk(void)
{
    memset(&disk, 0, sizeof disk);
}

TEST(no_turn_waits_for_the_disk_and_resuming_replays_few)
{
    begin_as("Ada");
    walk(20050);
    assert_int_equal(disk.syncs, 0);
    assert_has(read_text(in_folder(FOLDER "draft")), "commands = \"20000\"");
    assert_int_equal(resumed_turn(), 20050);
    give_up();
    assert_int_equal(disk.syncs, 0);
    assert_true(sw_autosave_flush(&autosave));
    assert_true(disk.syncs > 0);
}

/* The child counts each turn aloud once it is journalled, as the frontend would show it. */
static _Noreturn void play_until_killed(int tally, int turns)
{
    for (int turn = 0; turn < turns; turn++) {
        walk(1);
        if (writev(tally, &(struct iovec){(char[]){'.'}, 1}, 1) != 1)
            _exit(1);
        if (turn % 7 == 6)
            sw_autosave_flush(&autosave);
    }
    _exit(0);
}

/* Returns how many turns were shown; `*finished` says whether that was all of them. */
static int fork_and_kill(int turns, long nanoseconds, bool *finished)
{
    int tally[2];
    int status;
    int shown = 0;
    char dot;
    assert_int_equal(pipe(tally), 0);
    const pid_t child = fork();
    if (child == 0)
        play_until_killed(tally[1], turns);
    close(tally[1]);
    if (nanoseconds) {
        nanosleep(&(struct timespec){.tv_nsec = nanoseconds}, NULL);
        kill(child, SIGKILL);
    }
    while (read(tally[0], &dot, 1) == 1)
        shown++;
    close(tally[0]);
    waitpid(child, &status, 0);
    *finished = WIFEXITED(status);
    return shown;
}

TEST(two_hundred_kills_at_random_moments_lose_no_turn)
{
    sw_random random = {1};
    bool finished;
    int turn = 0;
    begin_as("Ada");
    for (int kills = 0; kills < 200; kills++) {
        const int shown = turn + fork_and_kill(50000, sw_roll(&random, 1, 4000000), &finished);
        turn = kills % 20 ? (resume(), sw_run_status(&autosave.run)->turn) : resumed_turn();
        assert_false(finished);
        assert_in_range(turn, shown, shown + 1);
        assert_string_equal(resumed.damage, "");
    }
}

TEST(a_kill_before_each_write_sync_and_rename_loses_no_turn)
{
    bool finished = false;
    for (int call = 1; !finished; call++) {
        begin_as("Ada");
        disk.calls_left = call;
        disk.fatal = true;
        const int shown = fork_and_kill(22, 0, &finished);
        assert_int_equal(resumed_turn(), shown);
        assert_true(!finished || call > 30);
    }
}

TEST(a_kill_at_each_step_of_a_death_leaves_it_standing_and_scored_once)
{
    int status = 1;
    for (int call = 2; status != 0;
         call++) { /* the first is the journal's, before which she lives */
        const size_t before = scores_kept();
        begin_as("Ada");
        walk(3);
        sw_autosave_flush(&autosave);
        const pid_t child = fork();
        if (child == 0) {
            disk.calls_left = call;
            disk.fatal = true;
            give_up();
            _exit(!sw_autosave_flush(&autosave));
        }
        waitpid(child, &status, 0);
        assert_true(status == 0 || WIFSIGNALED(status));
        if (resume() == SW_FOUND_RUN) {
            assert_int_equal(sw_run_status(&autosave.run)->fate, SW_DEAD);
            sw_autosave_end(&autosave, NULL);
            sw_autosave_dismiss(&autosave);
        }
        assert_int_equal(resume(), SW_FOUND_NOTHING);
        assert_int_equal(scores_kept(), before + 1);
        sw_autosave_settle(&autosave);
        assert_int_equal(runs_logged(), before + 1);
    }
}

/* Returns whether the autosave reported any trouble on the way. */
static bool play_and_save(int rounds)
{
    bool troubled = *autosave.error;
    for (; rounds > 0; rounds--) {
        walk(3);
        troubled |= *autosave.error != '\0';
        troubled |= !sw_autosave_flush(&autosave);
    }
    return troubled;
}

TEST(each_write_sync_and_rename_failing_once_is_told_and_retried)
{
    int untold = 0;
    for (int call = 1, mishaps = 1; mishaps; call++) {
        const size_t before = scores_kept();
        open_slot("Ada");
        disk.calls_left = call;
        sw_autosave_begin(&autosave, fresh_game(), &assets);
        bool troubled = play_and_save(3);
        assert_true(sw_autosave_flush(&autosave));
        const int calls_left = disk.calls_left;
        mishaps = disk.mishaps;
        assert_int_equal(resumed_turn(), 9);
        disk.calls_left = calls_left;
        give((sw_command){.type = SW_COMMAND_ABANDON, .confirmed = true});
        troubled |= *autosave.error != '\0';
        sw_autosave_end(&autosave, NULL);
        troubled |= *autosave.error != '\0';
        troubled |= !sw_autosave_flush(&autosave) || autosave.results_pending;
        assert_true(sw_autosave_flush(&autosave));
        sw_autosave_dismiss(&autosave);
        mishaps += disk.mishaps;
        /* A failure goes untold only if it is in making the room for the results, or the room
         * makes up for it. There are three rooms, and each result takes a write and a rename. */
        untold += mishaps && !troubled;
        assert_true(mishaps || !troubled);
        assert_in_range(untold, 0, 9);
        assert_int_equal(resume(), SW_FOUND_NOTHING);
        assert_int_equal(scores_kept(), before + 1);
        sw_autosave_settle(&autosave);
        assert_int_equal(runs_logged(), before + 1);
    }
}

TEST(a_disk_that_stays_full_spoils_nothing_already_saved)
{
    for (int call = 1; call < 20; call++) {
        begin_as("Ada");
        play_and_save(1);
        disk.calls_left = call;
        disk.lasting = true;
        assert_true(play_and_save(4));
        assert_string_equal(autosave.error, strerror(ENOSPC));
        const bool at_risk = sw_autosave_at_risk(&autosave);
        assert_in_range(resumed_turn(), at_risk ? 3 : 15, 15);
        assert_string_equal(resumed.damage, "");
    }
}

TEST(a_torn_journal_is_cut_quietly_and_can_be_added_to)
{
    begin_as("Ada");
    walk(3);
    const char *whole = read_text(in_folder(FOLDER "journal"));
    for (int size = 0; size < (int)strlen(whole); size++) {
        const char *torn = format("%.*s", size, whole);
        const int turns = sw_max(0, count_in(torn, "\n") - 1);
        write_text(FOLDER "journal", torn);
        assert_int_equal(resumed_turn(), turns);
        assert_int_equal(resumed.lost, 0);
        walk(1);
        assert_int_equal(resumed_turn(), turns + 1);
    }
}

TEST(a_pause_leaves_nothing_to_replay_and_does_not_wait_for_the_disk)
{
    begin_as("Ada");
    play_and_save(1);
    walk(2);
    disk.syncs = 0;
    assert_int_equal(sw_autosave_urgency(&autosave), SW_DRAFT_WHEN_IDLE);
    assert_true(sw_autosave_draft(&autosave));
    assert_int_equal(sw_autosave_urgency(&autosave), SW_SAVE_NOT_NEEDED);
    assert_int_equal(disk.syncs, 0);
    run("rm " FOLDER "journal");
    assert_int_equal(resumed_turn(), 5);
}

TEST(a_damaged_snapshot_is_set_aside_and_the_previous_one_catches_up)
{
    begin_as("Ada");
    play_and_save(3);
    walk(2);
    write_text(FOLDER "snapshot", "[snapshot]\nformat = 1\n");
    assert_int_equal(resumed_turn(), 11);
    assert_string_equal(resumed.damage, "it has been cut short");
    assert_string_equal(read_text(resumed.kept_as.text), "[snapshot]\nformat = 1\n");
}

TEST(a_draft_spoilt_by_a_power_cut_gives_way_to_the_snapshot)
{
    begin_as("Ada");
    play_and_save(1);
    walk(210);
    write_text(FOLDER "draft", "");
    assert_int_equal(resumed_turn(), 213);
    assert_string_equal(resumed.damage, "");
}

TEST(a_folder_that_becomes_usable_is_used_unless_it_holds_a_run)
{
    write_text("state", "a file in the way");
    begin_as("Ada");
    assert_true(play_and_save(1) && sw_autosave_at_risk(&autosave));
    run("rm state");
    assert_true(sw_autosave_flush(&autosave));
    assert_int_equal(resumed_turn(), 3);
    run("mv state elsewhere; touch state");
    begin_as("Ada");
    run("rm state; mv elsewhere state");
    assert_true(play_and_save(2));
    give_up();
    assert_int_equal(resumed_turn(), 3);
}

TEST(a_folder_deleted_in_play_is_made_again)
{
    begin_as("Ada");
    run("rm -r state");
    walk(3);
    assert_true(sw_autosave_at_risk(&autosave));
    assert_true(sw_autosave_flush(&autosave));
    assert_int_equal(resumed_turn(), 3);
}

TEST(any_name_has_its_own_private_folder)
{
    static const char *const names[] = {"..",   "../x",      "a b",  "a%20b",
                                        "%s%n", "\"Q\" = [", "王女", "-"};
    const mode_t mask = umask(0);
    for (int i = 0; i < SW_COUNT(names); i++) {
        begin_as(names[i]);
        play_and_save(2);
        give_up();
        sw_autosave_begin(&autosave, (sw_game_free(autosave.run.game), fresh_game()), &assets);
    }
    umask(mask);
    assert_int_equal(count_in(run("ls state/runs/*/draft").out, "\n"), SW_COUNT(names));
    assert_string_equal(run("find state -perm -040 -o -perm -020 -o -perm -004 -o -perm -002").out,
                        "");
    const char *table = run("softwind --scores --state-dir state").out;
    for (int i = 0; i < SW_COUNT(names); i++)
        assert_has(table, format("  %s, gave up\n", names[i]));
}

TEST(many_games_may_end_at_once)
{
    enum { GAMES = 24 };
    in_folder("");
    for (int i = 0; i < GAMES; i++) {
        if (fork() == 0) {
            begin_as(format("player %d", i));
            walk(1);
            give_up();
            _exit(!sw_autosave_flush(&autosave));
        }
    }
    for (int i = 0, status = 0; i < GAMES; i++) {
        scores_kept();
        assert_true(wait(&status) > 0 && status == 0);
    }
    assert_int_equal(scores_kept(), GAMES);
    assert_int_equal(runs_logged(), GAMES);
}
