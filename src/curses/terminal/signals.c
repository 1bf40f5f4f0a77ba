#include "curses/terminal/signals.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

static volatile sig_atomic_t quit_asked, suspend_asked, redraw_asked, alarm_fired;
static struct termios shell_modes;
static char crash_reset_sequence[256];

static void note_request(int number)
{
    if (number == SIGTSTP)
        suspend_asked = 1;
    else if (number == SIGWINCH || number == SIGCONT)
        redraw_asked = 1;
    else
        quit_asked = 1;
}

/* A stalled terminal can block a write for ever, so a second alarm kills the process. The journal
 * already has every turn. */
static void note_alarm(int number)
{
    enum { GRACE_SECONDS = 30 };
    note_request(number);
    alarm_fired = 1;
    alarm(GRACE_SECONDS);
}

bool sw_idle_alarm_fired(void)
{
    return alarm_fired;
}

static void restore_terminal_and_die(int number)
{
    const ssize_t written =
        write(STDOUT_FILENO, crash_reset_sequence, strlen(crash_reset_sequence));
    (void)written; /* a failure cannot be reported here */
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    raise(number);
}

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

void sw_catch_signals(const struct termios *modes, const char *reset_sequence)
{
    static const int requests[] = {SIGHUP,  SIGINT,  SIGTERM, SIGQUIT, SIGUSR1,
                                   SIGUSR2, SIGXCPU, SIGTSTP, SIGCONT, SIGWINCH};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    snprintf(crash_reset_sequence, sizeof crash_reset_sequence, "%s", reset_sequence);
    shell_modes = *modes;
    handle(SIGALRM, note_alarm, (int)(SA_RESTART | SA_RESETHAND));
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++)
        handle(requests[i], note_request, SA_RESTART);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        handle(crashes[i], restore_terminal_and_die, (int)SA_RESETHAND);
    /* With these ignored, a bad write fails and can be reported, instead of killing the game. */
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
}

bool sw_has_requests(void)
{
    return quit_asked || suspend_asked || redraw_asked;
}

static sw_wait_result await(int milliseconds, bool interruptible)
{
    const struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    sigset_t all;
    sigset_t usual;
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    errno = EINTR;
    const int ready =
        interruptible && sw_has_requests()
            ? -1
            : pselect(STDIN_FILENO + 1, &input, NULL, NULL, milliseconds < 0 ? NULL : &limit,
                      interruptible ? &usual : NULL);
    if (ready < 0 && errno != EINTR)
        quit_asked = 1;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (ready < 0)
        return SW_SIGNALLED;
    return ready ? SW_INPUT_READY : SW_TIMED_OUT;
}

sw_wait_result sw_await_input(int milliseconds)
{
    return await(milliseconds, true);
}

sw_wait_result sw_await_more_input(int milliseconds)
{
    return await(milliseconds, false);
}

static bool take(volatile sig_atomic_t *flag)
{
    if (!*flag)
        return false;
    *flag = 0;
    return true;
}

sw_signal_requests sw_take_requests(void)
{
    return (sw_signal_requests){quit_asked, take(&suspend_asked), take(&redraw_asked)};
}

void sw_stop_job(void)
{
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, note_request, SA_RESTART);
}
