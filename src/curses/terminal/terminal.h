/* The terminal, from taking it over to handing it back. */
#ifndef SW_TERMINAL_TERMINAL_H
#define SW_TERMINAL_TERMINAL_H

#include <termios.h>

#include "curses/terminal/display.h"
#include "curses/terminal/held_key.h"
#include "curses/terminal/keyboard.h"
#include "settings/settings.h"

enum { SW_MIN_COLUMNS = 80, SW_MIN_ROWS = 24 };

/* Runs after a frame is shown and before the next key is read. It returns whether to redraw. */
typedef struct sw_idle_hook {
    bool (*run)(void *context);
    void *context;
} sw_idle_hook;

/* Is called with each picture after it has been shown. */
typedef struct sw_picture_hook {
    void (*on_picture)(void *context, const sw_picture *picture);
    void *context;
} sw_picture_hook;

/* Set the first three fields and zero the rest. */
typedef struct sw_terminal {
    sw_settings *settings;
    bool server_mode;    /* --server: the player is untrusted and has no shell */
    unsigned idle_limit; /* seconds without a key before it quits, or 0 */

    sw_terminal_type type;
    sw_display display;
    struct termios shell_modes;
    sw_picture picture; /* what is drawn on */
    sw_keyboard keyboard;
    sw_held_key held_key;
    sw_key kept_key; /* a key that sw_terminal_drop_keys kept */
    sw_idle_hook idle_hook;
    sw_picture_hook picture_hook;
    bool screen_reader; /* pictures are still recorded, but only speech is printed */
    bool unicode;
    bool quitting; /* never cleared: every screen returns, and no more keys are read */
} sw_terminal;

/* Checks that there is a usable terminal, and starts catching signals. */
bool sw_terminal_check(sw_terminal *terminal, sw_errors *errors);

/* Takes over a terminal that has been checked. On failure it is untouched. */
bool sw_terminal_open(sw_terminal *terminal, sw_errors *errors);
void sw_terminal_close(sw_terminal *terminal);

/* Call it when the settings have changed. */
void sw_terminal_apply_settings(sw_terminal *terminal);

/* The cells that may be drawn on. Never less than 80x24: a smaller terminal shows only a notice. */
static inline sw_rect sw_terminal_area(const sw_terminal *terminal)
{
    return (sw_rect){{0, 0}, {terminal->picture.size.x - 1, terminal->picture.size.y - 1}};
}

static inline const sw_keymap *sw_terminal_keys(const sw_terminal *terminal)
{
    return &terminal->settings->keymap;
}

static inline bool sw_is_set(const sw_terminal *terminal, sw_setting setting)
{
    return terminal->settings->values[setting] != 0;
}

/* Shows what has been drawn, with the cursor at `cursor`. */
void sw_terminal_show(sw_terminal *terminal, sw_point cursor);

/* Shows it and waits for a key. SW_KEY_NONE asks the caller to draw again, and once the terminal
 * is quitting every key is Escape. */
sw_key sw_terminal_get_key(sw_terminal *terminal, sw_point cursor);

/* For a screen that must not wait: call it when sw_terminal_key_ready is true. It shows nothing,
 * and may give SW_KEY_NONE even to a screen reader. */
sw_key sw_terminal_poll_key(sw_terminal *terminal);

/* Whether sw_terminal_get_key would return now or within this time. Nothing is read. */
bool sw_terminal_key_ready(const sw_terminal *terminal, int milliseconds);

/* Discards keys typed ahead, except save and suspend, and blocks any key that is being held. */
void sw_terminal_drop_keys(sw_terminal *terminal);

/* The time on a monotonic clock. */
int64_t sw_milliseconds(void);

#endif
