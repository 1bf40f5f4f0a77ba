/* Watching a live game. The player reads keys from a pipe, so the one terminal is the watcher's. */
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/screen.h"

#define GAME "softwind --state-dir state "

static pid_t player;
static int keys;

static void kill_player(void *unused)
{
    (void)unused;
    if (player > 0) {
        kill(player, SIGKILL);
        waitpid(player, NULL, 0);
        close(keys);
    }
    player = 0;
}

static void player_types(const char *text)
{
    assert_int_equal(write(keys, text, strlen(text)), strlen(text));
}

static void start_player(const char *flags)
{
    int ends[2];
    in_folder("");
    assert_int_equal(pipe(ends), 0);
    player = fork();
    if (player == 0) {
        dup2(ends[0], STDIN_FILENO);
        close(ends[1]);
        become_shell(format("exec " GAME "--screen-reader --name 'Zoë %%s' %s >said", flags));
    }
    close(ends[0]);
    keys = ends[1];
    at_end(kill_player, NULL);
    await_success(GAME "--watch | grep -q 'turn 0'");
}

TEST(the_list_has_only_games_that_are_alive)
{
    assert_string_equal(run(GAME "--watch; ls").out, "Nobody is playing just now.\n");
    start_player("--new --princess dowager");
    assert_has(run(GAME "--watch").out, "Zoë %s, the dowager, at depth 1 and turn 0, idle for ");
    assert_has(run(GAME "--watch").err, "softwind --watch NAME");
    kill_player(NULL);
    assert_has(run(GAME "--watch").out, "Nobody");
    assert_refused(GAME "--watch 'Zoë %s'", 1, "Zoë %s is not playing");
    assert_refused(GAME "--watch --new", 2, "only watches");
}

TEST(a_watcher_follows_from_run_to_run_and_its_keys_do_nothing_to_her)
{
    start_player("--new");
    launch(GAME "--watch 'Zoë %s'");
    await("Zoë %s is playing");
    type("....Qy");
    player_types("..");
    await("Turn 2");
    player_types("Qy");
    await("has finished: gave up");
    await_success("grep -qw turns=2 state/xlogfile");
    player_types("n.");
    await("Turn 1");
    type("q");
    assert_int_equal(await_exit(), 0);
    assert_true(is_restored());
}

TEST(a_watcher_that_has_stopped_does_not_hold_her_up)
{
    start_player("--seed 1");
    launch(GAME "--watch 'Zoë %s'");
    await("is playing");
    send_signal(SIGSTOP);
    player_types("....................");
    await_success(GAME "--watch | grep -q 'turn 20'");
    send_signal(SIGCONT);
    await("Turn 20");
}

TEST(under_server_the_title_lists_games_and_the_mouse_watches_one)
{
    start_player("--server --new");
    launch(GAME "--server --name Bea");
    await("Watch");
    type("w");
    await("Games being played");
    const sw_point row = find_on_screen("the princess");
    type(format("\033[<0;%d;%dM", row.x + 1, row.y + 1));
    await("is playing");
    type("\033[<0;5;24M");
    await("Look again");
}

TEST(the_daily_dungeon_of_a_server_cannot_be_scouted_by_watching)
{
    start_player("--server --daily");
    assert_refused(GAME "--watch 'Zoë %s'", 1, "hidden until tomorrow");
    launch(GAME "--server --name Bea");
    await("Watch");
    type("w\r");
    await("Not today");
    player_types(".Qy");
    await_success("test -s state/xlogfile");
    type("\rqs");
    await("gave up");
    type("\r");
    await("Not today");
}

TEST(a_screen_reader_is_told_each_turns_messages)
{
    write_text("level.ini", "[level]\nrow = @k.\nplace = k key key\n");
    start_player("--level level.ini");
    launch(GAME "--screen-reader --watch 'Zoë %s'");
    await("Health 20/20");
    player_types("l");
    await("Turn 1. You ");
    assert_has(screen(), "key");
    player_types("S");
    await("has left the map.");
}
