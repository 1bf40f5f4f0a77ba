#include "curses/terminal/keys.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "curses/terminal/signals.h"
#include "softwind/geometry.h"
#include "softwind/records.h"

enum { NO_BYTE = -1, FOR_EVER = -1 };

/* Once a sequence has surely begun, a slow link may take this long over each further byte. */
enum { SEQUENCE_DELAY = 500 };

static int next_byte(sw_keyboard *keyboard, int milliseconds)
{
    if (keyboard->next == keyboard->count) {
        if (keyboard->ended || sw_await_input(milliseconds) != SW_INPUT_READY)
            return NO_BYTE;
        const ssize_t count = read(STDIN_FILENO, keyboard->bytes, sizeof keyboard->bytes);
        keyboard->ended = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
        if (count <= 0)
            return NO_BYTE;
        keyboard->next = 0;
        keyboard->count = (int)count;
    }
    return keyboard->bytes[keyboard->next++];
}

static void skip_paste(sw_keyboard *keyboard)
{
    static const char end[] = "\033[201~";
    for (size_t matched = 0; end[matched];) {
        const int byte = next_byte(keyboard, SEQUENCE_DELAY);
        if (byte == NO_BYTE)
            return;
        matched = byte == end[matched] ? matched + 1 : byte == end[0];
    }
}

/* Replies such as a colour report, which end with a bell or with Escape and a backslash. */
static void skip_string(sw_keyboard *keyboard)
{
    int byte;
    do
        byte = next_byte(keyboard, keyboard->escape_delay);
    while (byte != NO_BYTE && byte != '\a' && byte != SW_KEY_ESCAPE);
    if (byte == SW_KEY_ESCAPE)
        next_byte(keyboard, SEQUENCE_DELAY);
}

static sw_key lettered_key(int letter)
{
    static const char letters[] = "ABCDHFZEGabcd";
    static const sw_key keys[] = {SW_KEY_UP,   SW_KEY_DOWN, SW_KEY_RIGHT,    SW_KEY_LEFT,
                                  SW_KEY_HOME, SW_KEY_END,  SW_KEY_BACK_TAB, '5',
                                  '5',         SW_KEY_UP,   SW_KEY_DOWN,     SW_KEY_RIGHT,
                                  SW_KEY_LEFT};
    const char *found = letter > 0 ? strchr(letters, letter) : NULL;
    return found ? keys[found - letters] : SW_KEY_NONE;
}

static sw_key numbered_key(sw_keyboard *keyboard, int number)
{
    static const sw_key keys[] = {[1] = SW_KEY_HOME,      [4] = SW_KEY_END,  [5] = SW_KEY_PAGE_UP,
                                  [6] = SW_KEY_PAGE_DOWN, [7] = SW_KEY_HOME, [8] = SW_KEY_END};
    if (number == 200)
        skip_paste(keyboard);
    return number <= 8 ? keys[number] : SW_KEY_NONE;
}

/* Reads to the end of a sequence, and returns its last byte. Modifiers make no difference here. */
static int read_parameters(sw_keyboard *keyboard, int *first)
{
    bool in_first = true;
    int byte;
    *first = 0;
    while ((byte = next_byte(keyboard, SEQUENCE_DELAY)) >= ' ' && byte < '@' &&
           (byte != '$' || !in_first)) {
        in_first &= byte >= '0' && byte <= '9';
        if (in_first)
            *first = sw_min(*first * 10 + byte - '0', 9999);
    }
    if (byte != NO_BYTE && byte < ' ')
        keyboard->next--; /* it was cut short, and this starts something else */
    return byte;
}

static sw_key read_control_sequence(sw_keyboard *keyboard)
{
    int first;
    const int last = read_parameters(keyboard, &first);
    if (last == '~')
        return numbered_key(keyboard, first);
    int tail = last == '['; /* the Linux console's function keys */
    if (last == 'M' && first == 0)
        tail = 3; /* an old-style mouse report */
    while (tail-- > 0)
        next_byte(keyboard, keyboard->escape_delay);
    return first <= 1 ? lettered_key(last) : SW_KEY_NONE;
}

/* The arrows and the number pad in their application modes. */
static sw_key read_single_shift(sw_keyboard *keyboard)
{
    int first;
    const int last = read_parameters(keyboard, &first);
    if (last >= 'p' && last <= 'y')
        return '0' + last - 'p';
    if (last == 'M' || last == 'n')
        return last == 'M' ? SW_KEY_ENTER : '.';
    return lettered_key(last);
}

static sw_key read_character(sw_keyboard *keyboard, int first)
{
    char bytes[5] = {(char)first};
    const int length = 1 + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    for (int i = 1; i < length; i++) {
        const int byte = next_byte(keyboard, keyboard->escape_delay);
        if (byte < 0x80 || byte >= 0xc0) {
            keyboard->next -= byte != NO_BYTE;
            return SW_KEY_NONE;
        }
        bytes[i] = (char)byte;
    }
    const char *text = bytes;
    return (sw_key)sw_next_character(&text);
}

static sw_key read_after_escape(sw_keyboard *keyboard)
{
    const int byte = next_byte(keyboard, keyboard->escape_delay);
    if (byte == '[')
        return read_control_sequence(keyboard);
    if (byte == 'O')
        return read_single_shift(keyboard);
    if (byte == ']' || byte == 'P' || byte == '_') {
        skip_string(keyboard);
        return SW_KEY_NONE;
    }
    if (byte >= ' ')
        read_character(keyboard, byte); /* Alt and a letter must not act as the letter */
    else if (byte != NO_BYTE)
        keyboard->next--;
    return SW_KEY_ESCAPE;
}

sw_key sw_read_key(sw_keyboard *keyboard)
{
    const int byte = next_byte(keyboard, FOR_EVER);
    if (byte == NO_BYTE)
        return SW_KEY_NONE;
    if (byte == SW_KEY_ESCAPE)
        return read_after_escape(keyboard);
    return byte == '\n' ? SW_KEY_ENTER : read_character(keyboard, byte);
}

bool sw_key_comes(const sw_keyboard *keyboard, int milliseconds)
{
    return keyboard->next < keyboard->count || sw_has_requests() ||
           sw_await_input(milliseconds) == SW_INPUT_READY;
}
