#include "curses/terminal/keyboard.h"

#include <errno.h>
#include <unistd.h>

#include "curses/terminal/key_sequence.h"
#include "curses/terminal/signals.h"
#include "softwind/geometry.h"
#include "softwind/records.h"

enum { NO_BYTE = -1, FOR_EVER = -1 };

/* Milliseconds to wait for each further byte once a sequence has begun, to allow for slow links. */
enum { SEQUENCE_DELAY = 500, PASTE_DELAY = 3000 };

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

/* Numbers are kept small enough not to overflow, and those beyond the last field or part are lost.
 */
static sw_key_sequence read_sequence(sw_keyboard *keyboard)
{
    enum { TOO_LARGE = 9999999 };
    sw_key_sequence s = {0};
    int field = 0;
    int part = 0;
    while ((s.last = next_byte(keyboard, SEQUENCE_DELAY)) >= ' ' && s.last < '@' &&
           (s.last != '$' || field || s.prefix)) {
        if (s.last == ';') {
            field = sw_min(field + 1, SW_SEQUENCE_FIELDS);
            part = 0;
        } else if (s.last == ':') {
            part = sw_min(part + 1, SW_SEQUENCE_PARTS);
        } else if (s.last < '0' || s.last > '9') {
            s.prefix = s.last;
        } else if (field < SW_SEQUENCE_FIELDS && part < SW_SEQUENCE_PARTS) {
            s.numbers[field][part] = sw_min(s.numbers[field][part] * 10 + s.last - '0', TOO_LARGE);
        }
    }
    if (s.last != NO_BYTE && s.last < ' ')
        keyboard->next--; /* the sequence was cut short, so read this byte again */
    return s;
}

/* Reads a button, a column and a row: as numbers after '<', or else as three more bytes. */
static sw_key read_click(sw_keyboard *keyboard, const sw_key_sequence *sequence)
{
    enum { MODIFIERS = 4 | 8 | 16, LEFT = 0, RIGHT = 2, WHEEL = 64 };
    int numbers[3];
    for (int i = 0; i < 3; i++)
        numbers[i] = sequence->prefix == '<' ? sequence->numbers[i][0]
                                             : next_byte(keyboard, keyboard->escape_delay) - ' ';
    keyboard->pointer = (sw_point){numbers[1] - 1, numbers[2] - 1};
    const int button = numbers[0] & ~MODIFIERS;
    if (button == LEFT || button == RIGHT)
        return button == LEFT ? SW_KEY_CLICK : SW_KEY_RIGHT_CLICK;
    return button == WHEEL || button == WHEEL + 1 ? SW_KEY_WHEEL_UP + button - WHEEL : SW_KEY_NONE;
}

static sw_key read_control_sequence(sw_keyboard *keyboard)
{
    enum { START_OF_PASTE = 200 };
    const sw_key_sequence sequence = read_sequence(keyboard);
    if (sequence.last == '~' && sequence.numbers[0][0] == START_OF_PASTE) {
        skip_paste(keyboard);
        return SW_KEY_NONE;
    }
    if (sequence.last == 'M' && (sequence.prefix == '<' || sequence.numbers[0][0] == 0))
        return read_click(keyboard, &sequence);
    if (sequence.last == '[') { /* the Linux console's F1 to F5 */
        const int letter = next_byte(keyboard, SEQUENCE_DELAY);
        return letter >= 'A' && letter <= 'E' ? SW_KEY_F1 + letter - 'A' : SW_KEY_NONE;
    }
    return sw_control_sequence_key(&sequence);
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
    if (byte == 'O') {
        const sw_key_sequence sequence = read_sequence(keyboard);
        return sw_single_shift_key(&sequence);
    }
    if (byte == ']' || byte == 'P' || byte == '_') {
        skip_string(keyboard);
        return SW_KEY_NONE;
    }
    if (byte == SW_KEY_TAB) /* the Linux console */
        return SW_KEY_BACK_TAB;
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
