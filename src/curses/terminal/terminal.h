/* The terminal, from taking it over to handing it back. */
#ifndef SW_TERMINAL_TERMINAL_H
#define SW_TERMINAL_TERMINAL_H

#include "curses/terminal/keys.h"
#include "curses/terminal/palette.h"
#include "softwind/errors.h"
#include "softwind/geometry.h"

enum { SW_LEAST_COLUMNS = 80, SW_LEAST_ROWS = 24 };

/* Work for after a frame and before the next key. It returns whether to draw again. */
typedef struct sw_chore {
    bool (*run)(void *context);
    void *context;
} sw_chore;

typedef struct sw_terminal {
    const char *type;
    struct screen *screen;
    sw_keyboard keyboard;
    sw_chore chore;
    sw_palette palette;
    bool unicode;
    bool brackets_pastes;
    bool quitting; /* for good: every screen returns, and no more keys are read */
} sw_terminal;

/* Learns whether there is a terminal that will do, and starts catching signals. */
bool sw_terminal_check(sw_terminal *terminal, bool ascii, sw_errors *errors);

/* Takes over a terminal that has been checked. On failure it is untouched. */
bool sw_terminal_open(sw_terminal *terminal, sw_errors *errors);
void sw_terminal_close(sw_terminal *terminal);

/* The cells that may be drawn on. Never less than 80x24: a smaller terminal shows only a notice. */
sw_rect sw_terminal_area(void);

/* Shows what has been drawn, with the cursor at `cursor`. */
void sw_terminal_show(const sw_terminal *terminal, sw_point cursor);

/* Shows it and waits for a key. SW_KEY_NONE asks the caller to draw again, and once the terminal
 * is quitting every key is Escape. */
sw_key sw_terminal_ask(sw_terminal *terminal, sw_point cursor);

#endif
