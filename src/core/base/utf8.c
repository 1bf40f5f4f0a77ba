/* Single UTF-8 characters. The C library's functions for these depend on the locale, and the rules
 * must not. */
#include "base/utf8.h"

#include <string.h>

bool sw_is_control(uint32_t character)
{
    return character < ' ' || (character >= SW_DEL && character < 0xa0);
}

/* Steps one byte on if the sequence is broken. A NUL breaks any sequence, so it never reads past
 * the end of a string. */
static bool read_utf8(const char **text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    *character = bytes[0];
    if (bytes[0] < 0x80)
        return true;
    if (bytes[0] < 0xc0 || bytes[0] > 0xf4)
        return false;
    const int more = 1 + (bytes[0] >= 0xe0) + (bytes[0] >= 0xf0);
    uint32_t value = bytes[0] & (0x3fU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return false;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < least[more] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000))
        return false;
    *text += more;
    *character = value;
    return true;
}

size_t sw_plain_length(const char *text)
{
    return strspn(text, "\n !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`"
                        "abcdefghijklmnopqrstuvwxyz{|}~");
}

bool sw_is_utf8(const char *text, size_t size)
{
    const char *end = text + size;
    uint32_t character;
    while ((text += sw_plain_length(text)) < end)
        if (!read_utf8(&text, &character))
            return false;
    return true;
}

uint32_t sw_next_character(const char **text)
{
    uint32_t character;
    return read_utf8(text, &character) ? character : SW_BROKEN_CHARACTER;
}

size_t sw_put_character(char bytes[4], uint32_t character)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    const int more = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (int i = more; i > 0; i--, character >>= 6)
        bytes[i] = (char)(0x80 | (character & 0x3f));
    bytes[0] = (char)(leads[more] | character);
    return (size_t)more + 1;
}

/* These reverse or break the text that follows them on the line. */
static bool reorders(uint32_t character)
{
    return (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

void sw_make_printable(char *text)
{
    for (const char *next = text; *next;) {
        const char *start = next;
        const uint32_t character = sw_next_character(&next);
        if (sw_is_control(character) || reorders(character) || character == SW_BROKEN_CHARACTER) {
            *text++ = '?';
        } else {
            memmove(text, start, (size_t)(next - start));
            text += next - start;
        }
    }
    *text = '\0';
}
