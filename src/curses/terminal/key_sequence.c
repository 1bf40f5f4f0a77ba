#include "curses/terminal/key_sequence.h"

#include <string.h>
#include <wctype.h>

#include "softwind/geometry.h"

/* A sequence gives its modifiers as one more than the sum of these. The rest are Alt and its like.
 */
enum { SHIFT = 1, CTRL = 4, CAPS_LOCK = 64, NUM_LOCK = 128 };

/* kitty gives keys that have no character a code in Unicode's private use area. */
enum { KITTY_FIRST = 0xe000, KITTY_F13 = 57376, KITTY_PAD = 57399, KITTY_LAST = 0xf8ff };

static int modifiers_in(int number)
{
    return sw_max(number - 1, 0);
}

static int without_locks(int modifiers)
{
    return modifiers & ~(CAPS_LOCK | NUM_LOCK);
}

/* Shift alone changes an arrow. Other modifiers leave a key that has no character as it is. */
static sw_key with_modifiers(sw_key key, int modifiers)
{
    const bool arrow = key >= SW_KEY_UP && key <= SW_KEY_LEFT;
    return arrow && without_locks(modifiers) == SHIFT ? key - SW_KEY_UP + SW_KEY_SHIFT_UP : key;
}

static int place_in(const char *letters, int letter)
{
    const char *found = letter > 0 ? strchr(letters, letter) : NULL;
    return found ? (int)(found - letters) : -1;
}

static sw_key lettered_key(int letter)
{
    static const sw_key keys[] = {SW_KEY_UP,       SW_KEY_RIGHT, SW_KEY_DOWN,
                                  SW_KEY_LEFT,     SW_KEY_HOME,  SW_KEY_END,
                                  SW_KEY_BACK_TAB, '5',          '5'};
    const int place = place_in("ACBDHFZEG", letter);
    if (letter >= 'P' && letter <= 'S')
        return SW_KEY_F1 + letter - 'P';
    return place < 0 ? SW_KEY_NONE : keys[place];
}

/* The VT220's numbers, which leave a gap between each group of function keys. */
static sw_key numbered_key(int number)
{
    static const sw_key editing[] = {SW_KEY_NONE,      SW_KEY_HOME, SW_KEY_INSERT,
                                     SW_KEY_DELETE,    SW_KEY_END,  SW_KEY_PAGE_UP,
                                     SW_KEY_PAGE_DOWN, SW_KEY_HOME, SW_KEY_END};
    static const int functions[SW_FUNCTION_KEYS] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21,
                                                    23, 24, 25, 26, 28, 29, 31, 32, 33, 34};
    for (int i = 0; i < SW_FUNCTION_KEYS; i++)
        if (functions[i] == number)
            return SW_KEY_F1 + i;
    return number < (int)(sizeof editing / sizeof *editing) ? editing[number] : SW_KEY_NONE;
}

static sw_key kitty_key(int code)
{
    static const char pad[] = "0123456789./*-+\r=,";
    static const sw_key pad_without_num_lock[] = {
        SW_KEY_LEFT,    SW_KEY_RIGHT,     SW_KEY_UP,   SW_KEY_DOWN,
        SW_KEY_PAGE_UP, SW_KEY_PAGE_DOWN, SW_KEY_HOME, SW_KEY_END,
        SW_KEY_INSERT,  SW_KEY_DELETE,    '5'};
    enum {
        FIRST = KITTY_PAD + sizeof pad - 1,
        COUNT = sizeof pad_without_num_lock / sizeof(sw_key)
    };
    if (code >= KITTY_F13 && code <= KITTY_F13 + SW_FUNCTION_KEYS - 13)
        return SW_KEY_F1 + 12 + code - KITTY_F13;
    if (code >= KITTY_PAD && code < FIRST)
        return pad[code - KITTY_PAD];
    return code >= FIRST && code < FIRST + COUNT ? pad_without_num_lock[code - FIRST] : SW_KEY_NONE;
}

/* The key that a terminal without modifier reports would have sent for this character. Ctrl with a
 * character that has no control code, and Alt with any, must not act as the character. */
static sw_key character_key(int code, int modifiers)
{
    if (code >= KITTY_FIRST && code <= KITTY_LAST)
        return with_modifiers(kitty_key(code), modifiers);
    if (code >= SW_KEY_UP || without_locks(modifiers) & ~(SHIFT | CTRL))
        return SW_KEY_NONE;
    if (modifiers & CTRL && code >= ' ' && code != SW_KEY_BACKSPACE) {
        if (!(code >= 'A' && code <= '_') && !(code >= 'a' && code <= 'z'))
            return SW_KEY_NONE;
        code %= ' ';
    } else if (!(modifiers & SHIFT) != !(modifiers & CAPS_LOCK)) {
        code = (int)towupper((wint_t)code);
    }
    if (code == SW_KEY_TAB && modifiers & SHIFT)
        return SW_KEY_BACK_TAB;
    return code == '\n' ? SW_KEY_ENTER : code;
}

/* kitty's "CSI key:shifted:base ; modifiers ; text u". `key` is unshifted, and `base` is the same
 * key on a US keyboard, by which Ctrl-C is known in any alphabet. */
static sw_key unicode_key(const sw_key_sequence *sequence, int modifiers)
{
    const int *codes = sequence->numbers[0];
    const int text = sequence->numbers[2][0];
    if (modifiers & CTRL)
        return character_key(codes[0] > '~' && codes[2] ? codes[2] : codes[0], modifiers);
    if (text || (modifiers & SHIFT && codes[1]))
        return character_key(text ? text : codes[1], without_locks(modifiers) & ~SHIFT);
    /* What Shift makes of these depends on the layout, and a wrong guess could cost a turn. */
    if (modifiers & SHIFT && codes[0] <= '~' && place_in("0123456789`-=[]\\;',./", codes[0]) >= 0)
        return SW_KEY_NONE;
    return character_key(codes[0], modifiers);
}

sw_key sw_control_sequence_key(const sw_key_sequence *sequence)
{
    enum { RELEASE = 3, OTHER_KEY = 27 };
    const int number = sequence->numbers[0][0];
    const int modifiers = modifiers_in(sequence->numbers[1][0]);
    const int rxvt_shifted_arrow = place_in("acbd", sequence->last);
    if (sequence->prefix || sequence->numbers[1][1] == RELEASE)
        return SW_KEY_NONE;
    if (sequence->last == 'u')
        return unicode_key(sequence, modifiers);
    if (sequence->last == '~' && number == OTHER_KEY) /* xterm's modifyOtherKeys */
        return character_key(sequence->numbers[2][0], modifiers);
    if (sequence->last == '~' && number >= KITTY_FIRST)
        return kitty_key(number);
    if (place_in("~$^@", sequence->last) >= 0) /* rxvt ends with $, ^ or @ for Shift and Ctrl */
        return numbered_key(number);
    if (number > 1)
        return SW_KEY_NONE;
    return rxvt_shifted_arrow >= 0 ? SW_KEY_SHIFT_UP + rxvt_shifted_arrow
                                   : with_modifiers(lettered_key(sequence->last), modifiers);
}

sw_key sw_single_shift_key(const sw_key_sequence *sequence)
{
    /* Some terminals send the modifiers as the only number. */
    const int modifiers = modifiers_in(sw_max(sequence->numbers[0][0], sequence->numbers[1][0]));
    const int rxvt_ctrl_arrow = place_in("acbd", sequence->last);
    const int pad = place_in("jklmnopqrstuvwxyMX", sequence->last);
    if (sequence->prefix)
        return SW_KEY_NONE;
    if (pad >= 0)
        return "*+,-./0123456789\r="[pad];
    return rxvt_ctrl_arrow >= 0 ? SW_KEY_UP + rxvt_ctrl_arrow
                                : with_modifiers(lettered_key(sequence->last), modifiers);
}
