/* Which key each terminal means by an escape sequence. keyboard.c reads the bytes. */
#ifndef SW_TERMINAL_KEY_SEQUENCE_H
#define SW_TERMINAL_KEY_SEQUENCE_H

#include "settings/key.h"

enum { SW_SEQUENCE_FIELDS = 3, SW_SEQUENCE_PARTS = 3 };

/* What follows "ESC [" or "ESC O". Semicolons divide it into fields, and colons divide a field into
 * parts. A number that is left out is 0. */
typedef struct sw_key_sequence {
    int numbers[SW_SEQUENCE_FIELDS][SW_SEQUENCE_PARTS];
    int prefix; /* such as '<' or '?'; or 0 */
    int last;   /* the byte that ended it */
} sw_key_sequence;

/* The key of a sequence that began "ESC [", or SW_KEY_NONE. It knows nothing of the mouse. */
sw_key sw_control_sequence_key(const sw_key_sequence *sequence);

/* The same, for one that began "ESC O". */
sw_key sw_single_shift_key(const sw_key_sequence *sequence);

#endif
