#include "curses/terminal/signals.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

/* How long the terminal has to take the last output, once the game is asked to quit or stop. */
enum { GRACE_SECONDS = 1 };

static const int requests[] = {SIGTSTP, SIGCONT, SIGWINCH};

static volatile sig_atomic_t quit_asked, suspend_asked, redraw_asked, alarm_fired;
static volatile sig_atomic_t idle_seconds_left; /* kept here while a suspension has the alarm */
static struct termios shell_modes;
static char crash_reset_sequence[256];

/* A pipe with no writer, so reading it ends and writing it fails, both at once. Unlike /dev/null it
 * needs nothing in a chroot. */
static int dead_end = -1;

static void handle(int number, void (*handler)(int), int flags)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = flags};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static sigset_t block_signals(void)
{
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &usual);
    return usual;
}

static bool is_in_background(int stream)
{
    const pid_t owner = tcgetpgrp(stream);
    return owner > 0 && owner != getpgrp();
}

/* Whether a write would block, or a change of modes would wait for earlier output to be sent. */
static bool is_stalled(int stream)
{
    struct pollfd output = {stream, POLLOUT, 0};
    int unsent = 0;
    return poll(&output, 1, 0) == 0 || (ioctl(stream, TIOCOUTQ, &unsent) == 0 && unsent > 0);
}

/* Curses retries an interrupted call, so a signal cannot make it give up. Instead the stream is
 * replaced, and the retry fails. The game then saves and exits in the ordinary way. */
static void abandon_stream(int stream)
{
    dup2(dead_end, stream);
}

/* A job in the background would be stopped for touching the terminal, which is the shell's now. */
static void abandon_terminal_if_in_background(void)
{
    for (int stream = STDIN_FILENO; stream <= STDOUT_FILENO; stream++) {
        if (is_in_background(stream)) {
            abandon_stream(stream);
            handle(SIGTTOU, SIG_IGN, 0); /* so that an error can still be printed */
        }
    }
}

static void abandon_stalled_output(void)
{
    if (is_stalled(STDOUT_FILENO)) {
        abandon_stream(STDOUT_FILENO);
        tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    }
    if (is_stalled(STDERR_FILENO))
        abandon_stream(STDERR_FILENO);
}

/* Once the game is quitting, the alarm is no longer the idle limit: it rings until the game has
 * gone, to free it from a terminal that has stopped reading. */
static void note_quit(int number)
{
    const int interrupted_errno = errno;
    abandon_terminal_if_in_background();
    if (number == SIGALRM && quit_asked)
        abandon_stalled_output();
    else if (number == SIGALRM)
        alarm_fired = 1;
    if (number == SIGALRM || !quit_asked)
        alarm(GRACE_SECONDS);
    quit_asked = 1;
    errno = interrupted_errno;
}

void sw_ask_to_suspend(void)
{
    const sigset_t usual = block_signals();
    if (!suspend_asked && !quit_asked)
        idle_seconds_left = (sig_atomic_t)alarm(GRACE_SECONDS);
    suspend_asked = 1;
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

static void note_request(int number)
{
    if (number == SIGTSTP)
        sw_ask_to_suspend();
    else
        redraw_asked = 1;
}

void sw_stop_job(void)
{
    const sigset_t usual = block_signals();
    const bool wanted = suspend_asked && !quit_asked;
    suspend_asked = 0;
    if (wanted)
        alarm((unsigned)idle_seconds_left);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (!wanted)
        return;
    handle(SIGTSTP, SIG_DFL, 0);
    kill(0, SIGTSTP);
    handle(SIGTSTP, note_request, SA_RESTART);
}

/* Stops in the middle of a write, which goes on when the job does, so no output is lost. Only the
 * modes can be handed back to the shell, since the rest would have to be written. */
static void stop_without_output(void)
{
    struct termios modes;
    const bool has_modes = tcgetattr(STDIN_FILENO, &modes) == 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    sw_stop_job();
    if (has_modes)
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

/* While a suspension is waiting, the alarm rings to see whether the terminal is holding it up. */
static void note_alarm(int number)
{
    const int interrupted_errno = errno;
    if (quit_asked || !suspend_asked)
        note_quit(number);
    else if (is_stalled(STDOUT_FILENO))
        stop_without_output();
    else
        alarm(GRACE_SECONDS);
    errno = interrupted_errno;
}

void sw_set_idle_alarm(unsigned seconds)
{
    const sigset_t usual = block_signals();
    idle_seconds_left = (sig_atomic_t)seconds;
    if (!quit_asked && !suspend_asked)
        alarm(seconds);
    sigprocmask(SIG_SETMASK, &usual, NULL);
}

bool sw_idle_alarm_fired(void)
{
    return alarm_fired;
}

static void restore_terminal_and_die(int number)
{
    abandon_terminal_if_in_background();
    abandon_stalled_output();
    const ssize_t written =
        write(STDOUT_FILENO, crash_reset_sequence, strlen(crash_reset_sequence));
    (void)written; /* a failure cannot be reported here */
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
    raise(number);
}

void sw_catch_signals(const struct termios *modes, const char *reset_sequence)
{
    static const int quits[] = {SIGHUP, SIGINT, SIGTERM, SIGQUIT, SIGUSR1, SIGUSR2, SIGXCPU};
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    int ends[2];
    if (pipe(ends) == 0) {
        dead_end = ends[0];
        close(ends[1]);
    }
    snprintf(crash_reset_sequence, sizeof crash_reset_sequence, "%s", reset_sequence);
    shell_modes = *modes;
    for (size_t i = 0; i < sizeof quits / sizeof *quits; i++)
        handle(quits[i], note_quit, SA_RESTART);
    handle(SIGALRM, note_alarm, SA_RESTART);
    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++)
        handle(requests[i], note_request, SA_RESTART);
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++)
        handle(crashes[i], restore_terminal_and_die, (int)SA_RESETHAND);
    /* With these ignored, a bad write fails and can be reported, instead of killing the game. */
    handle(SIGPIPE, SIG_IGN, 0);
    handle(SIGXFSZ, SIG_IGN, 0);
}

void sw_ignore_suspend_signal(void)
{
    handle(SIGTSTP, SIG_IGN, 0);
}

bool sw_has_requests(void)
{
    return quit_asked || suspend_asked || redraw_asked;
}

static sw_wait_result await(int milliseconds, bool only_quit_interrupts)
{
    const struct timespec limit = {milliseconds / 1000, milliseconds % 1000 * 1000000L};
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    const sigset_t usual = block_signals();
    sigset_t waiting = usual;
    for (size_t i = 0; only_quit_interrupts && i < sizeof requests / sizeof *requests; i++)
        sigaddset(&waiting, requests[i]);
    if (only_quit_interrupts && suspend_asked)
        sigaddset(&waiting, SIGALRM);
    errno = EINTR;
    const int ready = (only_quit_interrupts ? quit_asked : sw_has_requests())
                          ? -1
                          : pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                                    milliseconds < 0 ? NULL : &limit, &waiting);
    if (ready < 0 && errno != EINTR)
        note_quit(SIGHUP);
    sigprocmask(SIG_SETMASK, &usual, NULL);
    if (ready < 0)
        return SW_SIGNALLED;
    return ready ? SW_INPUT_READY : SW_TIMED_OUT;
}

sw_wait_result sw_await_input(int milliseconds)
{
    return await(milliseconds, false);
}

sw_wait_result sw_await_more_input(int milliseconds)
{
    return await(milliseconds, true);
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
    return (sw_signal_requests){quit_asked, suspend_asked, take(&redraw_asked)};
}
