/* Turns the bytes that terminals send into keys. Curses knows only the sequences of the one TERM
 * that it was told about, in one mode, and passes the rest on as letters; so this reads them all.
 */
#ifndef SW_TERMINAL_KEYS_H
#define SW_TERMINAL_KEYS_H

#include <stdbool.h>
#include <stdint.h>

/* A Unicode character, or one of these. */
typedef int32_t sw_key;

enum {
    SW_KEY_NONE = 0, /* something was swallowed, or the screen needs drawing again */
    SW_KEY_INTERRUPT = 'C' - '@',
    SW_KEY_TAB = '\t',
    SW_KEY_REFRESH = 'L' - '@',
    SW_KEY_ENTER = '\r',
    SW_KEY_SUSPEND = 'Z' - '@',
    SW_KEY_ESCAPE = 27,
    SW_KEY_UP = 0x110000,
    SW_KEY_DOWN,
    SW_KEY_RIGHT,
    SW_KEY_LEFT,
    SW_KEY_HOME,
    SW_KEY_END,
    SW_KEY_PAGE_UP,
    SW_KEY_PAGE_DOWN,
    SW_KEY_BACK_TAB,
};

/* Start it zeroed, but for the delay. */
typedef struct sw_keyboard {
    unsigned char bytes[256];
    int next, count;
    int escape_delay; /* milliseconds that a lone Escape waits to see if more follows */
    bool ended;       /* the terminal has gone */
} sw_keyboard;

/* Waits for a key. A signal, a paste or an unknown sequence gives SW_KEY_NONE. */
sw_key sw_read_key(sw_keyboard *keyboard);

/* Whether sw_read_key would return now or within this time. Nothing is read. */
bool sw_key_comes(const sw_keyboard *keyboard, int milliseconds);

#endif
