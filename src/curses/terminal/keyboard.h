/* Decodes the bytes that terminals send into keys. Curses is not used for this, because it knows
 * only one TERM's sequences in one mode, and passes any others on as letters. */
#ifndef SW_TERMINAL_KEYBOARD_H
#define SW_TERMINAL_KEYBOARD_H

#include "settings/key.h"
#include "softwind/geometry.h"

/* Set `escape_delay` and zero the rest. */
typedef struct sw_keyboard {
    unsigned char bytes[256];
    int next, count;
    int escape_delay; /* milliseconds that a lone Escape waits to see if more follows */
    sw_point pointer; /* the cell of the latest click */
    bool ended;       /* input has closed */
} sw_keyboard;

/* Waits for a key. A signal, a paste or an unknown sequence gives SW_KEY_NONE. */
sw_key sw_read_key(sw_keyboard *keyboard);

/* Whether sw_read_key would return now or within this time. Nothing is read. */
bool sw_key_ready(const sw_keyboard *keyboard, int milliseconds);

#endif
