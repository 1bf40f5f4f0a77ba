/* A signal to quit is obeyed whatever the terminal is doing. */
#include <signal.h>

#include "support/screen.h"

#define FIELD "row = .@.\n"

/* A second copy can resume only once the first has let go of the run. */
static void await_resumable_at_turn_1(void)
{
    await_success("softwind --screen-reader </dev/null | grep 'Turn 1\\.'");
}

TEST(no_signal_waits_on_a_terminal_that_has_stopped_reading)
{
    static const struct {
        const char *flags;
        int signal, status;
    } cases[] = {{"--server", SIGHUP, 0},
                 {"", SIGTERM, 0},
                 {"--screen-reader", SIGINT, 0},
                 {"--server", SIGALRM, 0}, /* the idle limit */
                 {"", SIGABRT, 128 + SIGABRT}};
    for (int i = 0; i < SW_COUNT(cases); i++) {
        run("rm -rf .local");
        launch(format("softwind --new %s", cases[i].flags));
        await("Health");
        type(".");
        await("Turn 1");
        stop_reading("?\f");
        send_signal(cases[i].signal);
        assert_int_equal(await_exit(), cases[i].status);
        assert_false(is_raw());
        await_resumable_at_turn_1();
    }
}

TEST(no_signal_waits_on_a_paste_that_never_ends)
{
    launch_level("", FIELD, "");
    type(".\033[200~");
    await("Turn 1");
    send_signal(SIGTERM);
    for (int pieces = 0; is_raw(); pieces++) {
        assert_in_range(pieces, 0, 2000);
        type("x");
        await("");
    }
    assert_int_equal(await_exit(), 0);
}

#define UNTIL_STOPPED_FOR_OUTPUT \
    "until jobs >jobs; grep -Eq 'tty output|TTOU' jobs; do sleep 0.05; done"

TEST(a_job_in_the_background_saves_and_exits_when_it_is_killed)
{
    static const char *const meanwhile[] = {":", "bg; " UNTIL_STOPPED_FOR_OUTPUT};
    for (int i = 0; i < SW_COUNT(meanwhile); i++) {
        run("rm -rf .local");
        write_text("job", format("set -m; softwind --seed 5; %s; kill %%1; kill -CONT %%1\n"
                                 "echo killed; read -r _",
                                 meanwhile[i]));
        launch("sh job");
        await("Enter menu");
        take_turns(".");
        type("\032");
        await("killed");
        await_resumable_at_turn_1();
        await("killed");
        assert_true(is_restored());
    }
}
