/* The terminal, from taking it over to handing it back. */
#ifndef SW_TERMINAL_TERMINAL_H
#define SW_TERMINAL_TERMINAL_H

#include <termios.h>

#include "curses/terminal/display.h"
#include "curses/terminal/held_key.h"
#include "curses/terminal/keyboard.h"
#include "settings/settings.h"

enum { SW_MIN_COLUMNS = 80, SW_MIN_ROWS = 24 };

/* Work for after a frame and before the next key. It returns whether to draw again. */
typedef struct sw_idle_hook {
    bool (*run)(void *context);
    void *context;
} sw_idle_hook;

/* Is given each picture, once that has been shown. */
typedef struct sw_picture_hook {
    void (*on_picture)(void *context, const sw_picture *picture);
    void *context;
} sw_picture_hook;

/* Start it zeroed, but for the first three. */
typedef struct sw_terminal {
    sw_settings *settings;
    bool server_mode;    /* there is no shell behind it, and the player is a stranger */
    unsigned idle_limit; /* seconds without a key before it quits, or 0 */

    sw_terminal_type type;
    sw_display display;
    struct termios shell_modes;
    sw_picture picture; /* what is drawn on */
    sw_keyboard keyboard;
    sw_held_key held_key;
    sw_key kept_key; /* when the rest were dropped */
    sw_idle_hook idle_hook;
    sw_picture_hook picture_hook;
    bool screen_reader; /* for a screen reader: pictures are recorded, but only speech is printed */
    bool unicode;
    bool quitting; /* for good: every screen returns, and no more keys are read */
} sw_terminal;

/* Learns whether there is a terminal that will do, and starts catching signals. */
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

/* Whether sw_terminal_get_key would return now or within this time. Nothing is read. */
bool sw_terminal_key_ready(const sw_terminal *terminal, int milliseconds);

/* Forgets what was typed ahead, but for a wish to leave, and stops any key that is being held. */
void sw_terminal_drop_keys(sw_terminal *terminal);

/* From a clock that never goes back. */
int64_t sw_milliseconds(void);

#endif
