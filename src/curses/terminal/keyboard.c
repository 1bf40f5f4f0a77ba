#include "curses/terminal/keyboard.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "curses/terminal/signals.h"
#include "softwind/geometry.h"
#include "softwind/records.h"

enum { NO_BYTE = -1, FOR_EVER = -1 };

/* Milliseconds to wait for each further byte once a sequence has begun, to allow for slow links. */
enum { SEQUENCE_DELAY = 500, PASTE_DELAY = 3000 };

/* What comes between the start of a sequence and its last byte. */
typedef struct parameters {
    int numbers[3];
    int prefix; /* such as '<' or '?'; or 0 */
    int last;
} parameters;

static int next_byte(sw_keyboard *keyboard, int milliseconds)
{
    if (keyboard->next == keyboard->count) {
        if (keyboard->ended || (milliseconds == FOR_EVER ? sw_await_input : sw_await_more_input)(
                                   milliseconds) != SW_INPUT_READY)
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
        const int byte = next_byte(keyboard, PASTE_DELAY);
        if (byte == NO_BYTE)
            return;
        matched = byte == end[matched] ? matched + 1 : byte == end[0];
    }
}

/* Skips a reply such as a colour report, which ends with a bell or with Escape and a backslash. */
static void skip_string(sw_keyboard *keyboard)
{
    int byte;
    do
        byte = next_byte(keyboard, keyboard->escape_delay);
    while (byte != NO_BYTE && byte != '\a' && byte != SW_KEY_ESCAPE);
    if (byte == SW_KEY_ESCAPE)
        next_byte(keyboard, SEQUENCE_DELAY);
}

/* Shift is shown by a second parameter of 2, or in rxvt by a lower-case letter. Other modifiers are
 * ignored. */
static sw_key lettered_key(parameters p)
{
    static const char letters[] = "ACBDacbdHFZEG";
    static const sw_key others[] = {SW_KEY_HOME, SW_KEY_END, SW_KEY_BACK_TAB, '5', '5'};
    const char *found = p.last > 0 && !p.prefix ? strchr(letters, p.last) : NULL;
    if (!found)
        return SW_KEY_NONE;
    const int place = (int)(found - letters);
    if (place >= 2 * SW_DIRECTIONS)
        return others[place - 2 * SW_DIRECTIONS];
    return p.numbers[1] == 2 ? SW_KEY_SHIFT_UP + place % SW_DIRECTIONS : SW_KEY_UP + place;
}

static sw_key numbered_key(sw_keyboard *keyboard, int number)
{
    static const sw_key keys[] = {[1] = SW_KEY_HOME,      [4] = SW_KEY_END,  [5] = SW_KEY_PAGE_UP,
                                  [6] = SW_KEY_PAGE_DOWN, [7] = SW_KEY_HOME, [8] = SW_KEY_END};
    if (number == 200)
        skip_paste(keyboard);
    return number <= 8 ? keys[number] : SW_KEY_NONE;
}

static parameters read_parameters(sw_keyboard *keyboard)
{
    parameters p = {0};
    int count = 0;
    while ((p.last = next_byte(keyboard, SEQUENCE_DELAY)) >= ' ' && p.last < '@' &&
           (p.last != '$' || count || p.prefix)) {
        if (p.last >= '0' && p.last <= '9')
            p.numbers[count] = sw_min(p.numbers[count] * 10 + p.last - '0', 9999);
        else if (p.last == ';' || p.last == ':')
            count = sw_min(count + 1, 2);
        else
            p.prefix = p.last;
    }
    if (p.last != NO_BYTE && p.last < ' ')
        keyboard->next--; /* the sequence was cut short, so read this byte again */
    return p;
}

/* Reads a button, a column and a row: as numbers after '<', or else as three more bytes. */
static sw_key read_click(sw_keyboard *keyboard, parameters p)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, WHEEL = 64 };
    for (int i = 0; i < 3 && p.prefix != '<'; i++)
        p.numbers[i] = next_byte(keyboard, keyboard->escape_delay) - ' ';
    keyboard->pointer = (sw_point){p.numbers[1] - 1, p.numbers[2] - 1};
    const int button = p.numbers[0] & ~MODIFIERS;
    if (button == LEFT || button == RIGHT)
        return button == LEFT ? SW_KEY_CLICK : SW_KEY_RIGHT_CLICK;
    return button == WHEEL || button == WHEEL + 1 ? SW_KEY_WHEEL_UP + button - WHEEL : SW_KEY_NONE;
}

static sw_key read_control_sequence(sw_keyboard *keyboard)
{
    const parameters p = read_parameters(keyboard);
    if (p.last == '~')
        return numbered_key(keyboard, p.numbers[0]);
    if (p.last == 'M' && (p.prefix == '<' || p.numbers[0] == 0))
        return read_click(keyboard, p);
    if (p.last == '[') /* the Linux console's function keys */
        next_byte(keyboard, keyboard->escape_delay);
    return p.numbers[0] <= 1 ? lettered_key(p) : SW_KEY_NONE;
}

/* The arrows and the number pad in their application modes. */
static sw_key read_single_shift(sw_keyboard *keyboard)
{
    const parameters p = read_parameters(keyboard);
    if (p.last >= 'p' && p.last <= 'y')
        return '0' + p.last - 'p';
    if (p.last == 'M' || p.last == 'n')
        return p.last == 'M' ? SW_KEY_ENTER : '.';
    return lettered_key(p);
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

bool sw_key_ready(const sw_keyboard *keyboard, int milliseconds)
{
    return keyboard->next < keyboard->count || sw_has_requests() ||
           sw_await_input(milliseconds) != SW_TIMED_OUT;
}
