/* Suspending does not wait on a terminal that has stopped reading, and the run goes on after it. */
#include <fcntl.h>
#include <signal.h>
#include <termios.h>
#include <unistd.h>

#include "support/screen.h"

/* The shell has job control. It makes the file `stopped` when it gets the terminal back, and
 * continues the game when it is given a line. Returns the game's process. */
static pid_t launch_job(const char *flags)
{
    run("rm -rf .local stopped");
    write_text("job", format("set -m; printf %%s \"$(tty)\" >terminal\n"
                             "exec 2>/dev/null; sh -c 'echo $$ >pid; exec softwind --new %s'\n"
                             "echo $? >stopped; read -r _; fg >/dev/null",
                             flags));
    launch("sh job");
    await("Health");
    type(".");
    await("Turn 1");
    return (pid_t)strtol(read_text(in_folder("pid")), NULL, 10);
}

static void await_stopped(void)
{
    await_success("test -s stopped");
    assert_int_equal(strtol(read_text(in_folder("stopped")), NULL, 10), 128 + SIGTSTP);
    assert_false(is_raw());
}

/* TCOOFF makes every write wait, as a full line does, until TCOON. */
static void set_flow(int action)
{
    const int line = open(read_text(in_folder("terminal")), O_RDWR | O_NOCTTY);
    assert_int_equal(tcflow(line, action), 0);
    close(line);
}

TEST(sigtstp_does_not_wait_on_a_full_line)
{
    const pid_t game = launch_job("");
    stop_reading("?\f");
    assert_int_equal(kill(game, SIGTSTP), 0);
    await_stopped();
    kill(game, SIGKILL);
}

TEST(a_game_that_stopped_on_a_stalled_line_goes_on_and_stops_only_once)
{
    static const struct {
        const char *flags, *keys;
        bool signalled;
    } cases[] = {
        {"", "", true}, {"", "\f", true}, {"", "\032", false}, {"--screen-reader", "", true}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        const pid_t game = launch_job(cases[i].flags);
        set_flow(TCOOFF);
        type(cases[i].keys);
        await(""); /* the game has read them */
        if (cases[i].signalled)
            assert_int_equal(kill(game, SIGTSTP), 0);
        await_stopped();
        set_flow(TCOON);
        type("\n.");
        await("Turn 2");
        assert_true(is_raw());
        type("S");
        assert_int_equal(await_exit(), 0);
        assert_true(is_restored());
    }
}

TEST(on_a_server_sigtstp_is_ignored)
{
    assert_int_equal(kill(launch_job("--server"), SIGTSTP), 0);
    take_turns("..");
    assert_int_not_equal(run("test -e stopped").status, 0);
}
