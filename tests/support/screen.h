/* The real game on a pseudo-terminal, read through libvterm. A test has one current terminal. */
#ifndef SW_SUPPORT_SCREEN_H
#define SW_SUPPORT_SCREEN_H

#include <sys/types.h>

#include "softwind/geometry.h"
#include "support/shell.h"

/* Waits until the screen shows the text, or no longer does. Nothing here sleeps and hopes. */
#define await(text) await_at(text, true, __FILE__, __LINE__)
#define await_gone(text) await_at(text, false, __FILE__, __LINE__)

void await_at(const char *text, bool wanted, const char *file, int line);

/* Runs a shell command on a new 80x24 xterm-256color, in UTF-8. Without libvterm it skips the test,
 * or in CI fails it. */
void launch(const char *command);
void type(const char *keys);
void resize(int columns, int rows);

/* Closes the terminal, as a dropped connection does. */
void hang_up(void);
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

/* Ends any game, and starts a new one in a level made of these lines, and waits for the map. */
void launch_level(const char *before, const char *level, const char *flags);

/* Types each key once the turn of the one before has been shown, so that none is dropped. */
void take_turns(const char *keys);
int turn_shown(void);

/* Whether the modes, the screen and the cursor are as the shell left them. */
bool is_restored(void);

#endif
