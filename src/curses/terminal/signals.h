/* Turns signals into flags that the input loop reads, and restores the terminal after a crash. */
#ifndef SW_TERMINAL_SIGNALS_H
#define SW_TERMINAL_SIGNALS_H

#include <stdbool.h>
#include <termios.h>

typedef enum sw_wait_result { SW_INPUT_READY, SW_TIMED_OUT, SW_SIGNALLED } sw_wait_result;

/* What signals have asked for since the last sw_take_requests. `quit` stays set for good, and
 * `suspend` until the job has stopped. */
typedef struct sw_signal_requests {
    bool quit, suspend, redraw;
} sw_signal_requests;

/* Call it before curses starts, which then leaves these signals alone. If the program crashes it
 * puts back `modes` and writes `reset_sequence`. After a signal to quit, a terminal that has
 * stopped reading holds the program up for a second, and one that the shell has taken back not at
 * all. */
void sw_catch_signals(const struct termios *modes, const char *reset_sequence);

/* Call it after sw_catch_signals, where there is no shell to go back to. */
void sw_ignore_suspend_signal(void);

/* Waits for input or a signal, for ever if `milliseconds` is negative. No signal is missed. */
sw_wait_result sw_await_input(int milliseconds);

/* Waits for the rest of a key's bytes, which only a signal to quit interrupts, so that the key
 * is not split. */
sw_wait_result sw_await_more_input(int milliseconds);

sw_signal_requests sw_take_requests(void);
bool sw_has_requests(void);

/* Asks the program to quit in this many seconds, unless it is called again first. */
void sw_set_idle_alarm(unsigned seconds);

/* Whether that alarm is why the program was asked to quit. */
bool sw_idle_alarm_fired(void);

/* Does what SIGTSTP does: asks the program to hand back the terminal and call sw_stop_job. If a
 * terminal that has stopped reading holds that up for a second, the job is stopped where it is. */
void sw_ask_to_suspend(void);

/* Stops the job, and returns when it is continued. It does nothing if the job has stopped since it
 * was last asked to suspend, or has been asked to quit. */
void sw_stop_job(void);

#endif
