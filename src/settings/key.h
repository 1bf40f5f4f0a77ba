/* Keys, and their names in the settings and the help. */
#ifndef SW_SETTINGS_KEY_H
#define SW_SETTINGS_KEY_H

#include <stdbool.h>
#include <stdint.h>

#include "softwind/records.h"

/* A Unicode character, or one of these. */
typedef int32_t sw_key;

enum { SW_FUNCTION_KEYS = 20 };

enum {
    SW_KEY_NONE = 0, /* input was ignored, or the screen needs redrawing */
    SW_KEY_INTERRUPT = 'C' - '@',
    SW_KEY_TAB = '\t',
    SW_KEY_REFRESH = 'L' - '@',
    SW_KEY_ENTER = '\r',
    SW_KEY_SUSPEND = 'Z' - '@',
    SW_KEY_ESCAPE = 27,
    SW_KEY_BACKSPACE = 127,
    SW_KEY_UP = 0x110000, /* the arrows are in the order of sw_direction */
    SW_KEY_RIGHT,
    SW_KEY_DOWN,
    SW_KEY_LEFT,
    SW_KEY_SHIFT_UP,
    SW_KEY_SHIFT_RIGHT,
    SW_KEY_SHIFT_DOWN,
    SW_KEY_SHIFT_LEFT,
    SW_KEY_HOME,
    SW_KEY_END,
    SW_KEY_PAGE_UP,
    SW_KEY_PAGE_DOWN,
    SW_KEY_BACK_TAB,
    SW_KEY_INSERT,
    SW_KEY_DELETE,
    SW_KEY_F1,                                   /* and the other function keys, in order */
    SW_KEY_CLICK = SW_KEY_F1 + SW_FUNCTION_KEYS, /* from here on, the mouse */
    SW_KEY_RIGHT_CLICK,
    SW_KEY_WHEEL_UP,
    SW_KEY_WHEEL_DOWN,
};

typedef struct sw_key_text {
    char text[128];
} sw_key_text;

/* For people: "k", "Up", "Ctrl-C", or "" for none. */
sw_key_text sw_key_name(sw_key key);

/* The same, for the settings file: characters that its syntax uses are given by name. */
sw_key_text sw_key_config_name(sw_key key);

/* Reads either of those, or returns SW_KEY_NONE. */
sw_key sw_key_named(const char *word);
sw_suggestion sw_suggest_key_name(const char *word);

/* Whether the key does the same on every screen, and so cannot be rebound. */
bool sw_key_is_reserved(sw_key key);

#endif
