/* Turns signals into flags that the input loop reads, and restores the terminal after a crash. */
#ifndef SW_TERMINAL_SIGNALS_H
#define SW_TERMINAL_SIGNALS_H

#include <stdbool.h>
#include <termios.h>

typedef enum sw_wait_result { SW_INPUT_READY, SW_TIMED_OUT, SW_SIGNALLED } sw_wait_result;

/* What signals have asked for since the last sw_take_requests. */
typedef struct sw_signal_requests {
    bool quit, suspend, redraw;
} sw_signal_requests;

/* Call it before curses starts, which then leaves these signals alone. If the program crashes it
 * puts back `modes` and writes `reset_sequence`. */
void sw_catch_signals(const struct termios *modes, const char *reset_sequence);

/* Waits for input or a signal, for ever if `milliseconds` is negative. No signal is missed. */
sw_wait_result sw_await_input(int milliseconds);

/* Waits for the rest of a key's bytes, with signals blocked so that the key is not split. */
sw_wait_result sw_await_more_input(int milliseconds);

sw_signal_requests sw_take_requests(void);
bool sw_has_requests(void);

/* Whether an alarm(2) is why the program was asked to quit. */
bool sw_idle_alarm_fired(void);

/* Stops the job as Ctrl-Z would, and returns when it is continued. */
void sw_stop_job(void);

#endif
