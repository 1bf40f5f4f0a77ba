/* The real game on a pseudo-terminal, read through libvterm. A test has one current terminal. */
#ifndef SW_SUPPORT_SCREEN_H
#define SW_SUPPORT_SCREEN_H

#include <sys/types.h>

#include "softwind/geometry.h"
#include "support/shell.h"

/* Waits until the screen shows the text, or no longer does, and then until the program has nothing
 * more to do for now. Await only text that the screen did not already show. */
#define await(text) await_at(text, true, __FILE__, __LINE__)
#define await_gone(text) await_at(text, false, __FILE__, __LINE__)

void await_at(const char *text, bool wanted, const char *file, int line);

/* Waits until one row shows the text. */
void await_row(int row, const char *text);

/* Waits until these bytes have been written this many times in all. */
void await_output(const char *bytes, int count);

/* Runs a script again and again until it succeeds. */
void await_success(const char *script);

/* Runs a shell command on a new 80x24 xterm-256color, in UTF-8. Without libvterm it skips the test,
 * or in CI fails it. */
void launch(const char *command);
void type(const char *keys);
void resize(int columns, int rows);

/* Closes the terminal, as a dropped connection does. */
void hang_up(void);

/* Reads nothing from now on, and types these keys until the game's output has filled the line. */
void stop_reading(const char *keys);
void send_signal(int number);

/* Returns the exit status, or 128 plus the signal. */
int await_exit(void);

const char *screen(void);
const char *screen_row(int row);

/* Waits for the cursor to rest on this character, and returns where that is. */
sw_point await_cursor_on(char character);

sw_point cursor(void);
pid_t game_process(void);

/* For benchmarks. Waits up to `first` milliseconds for output and reads until `quiet` pass without
 * any. Returns the milliseconds from the launch or the latest key to the last byte. */
double settle(int first, int quiet);

/* Every byte that the game has written. */
const char *raw_output(void);

/* A colour's number among 256, or one of these. */
enum { OWN_COLOUR = -1, DIRECT_COLOUR = -2 };

typedef struct paint {
    uint32_t character;
    int ink, paper;
    bool reverse;
} paint;

paint paint_at(sw_point cell);

/* Where some ASCII text first shows, on a row with no wide characters. */
sw_point find_on_screen(const char *text);

/* Presses and releases the left button there. */
void click_on(const char *text);

/* Ends any game, and starts a new one with seed 1 in a level made of these lines, and waits for the
 * map. */
void launch_level(const char *before, const char *level, const char *flags);

/* Ends any game, plays these keys in a new one for a screen reader, and returns what it said. */
const char *hear(const char *flags, const char *keys);

/* Types a key on the map, so that it cannot be taken for a held one. */
void tap(char key);

/* Taps each key once the turn of the one before has been shown, so that none is dropped. */
void take_turns(const char *keys);
int turn_shown(void);

/* Whether keys reach the program at once, with no signals and no flow control. */
bool is_raw(void);

/* Whether the modes, the screen and the cursor are as the shell left them. */
bool is_restored(void);

#endif
