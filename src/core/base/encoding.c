#include "base/encoding.h"

#include <stdlib.h>
#include <string.h>

enum { BROKEN = 0xfffd, BYTE_ORDER_MARK = 0xfeff, DEL = 0x7f };

typedef enum encoding { UTF_8, UTF_16_LITTLE, UTF_16_BIG, WINDOWS_1252 } encoding;

typedef struct cursor {
    const unsigned char *at, *end;
} cursor;

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= DEL && character < 0xa0);
}

/* Leaves the cursor one byte on if the sequence is broken. */
static bool read_utf8(cursor *in, uint32_t *character)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char lead = *in->at++;
    *character = lead;
    if (lead < 0x80)
        return true;
    if (lead < 0xc0 || lead > 0xf4)
        return false;
    const int more = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t value = lead & (0x3fU >> more);
    for (int i = 0; i < more; i++) {
        if (in->at + i == in->end || (in->at[i] & 0xc0) != 0x80)
            return false;
        value = value << 6 | (in->at[i] & 0x3fU);
    }
    if (value < least[more] || value > 0x10ffff || (value >= 0xd800 && value < 0xe000))
        return false;
    in->at += more;
    *character = value;
    return true;
}

static uint32_t read_unit(cursor *in, encoding order)
{
    if (in->end - in->at < 2) {
        in->at = in->end;
        return BROKEN;
    }
    const uint32_t first = *in->at++;
    const uint32_t second = *in->at++;
    return order == UTF_16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t read_utf16(cursor *in, encoding order)
{
    const uint32_t high = read_unit(in, order);
    if (high < 0xd800 || high >= 0xe000)
        return high;
    const uint32_t low = read_unit(in, order);
    if (high >= 0xdc00 || low < 0xdc00 || low >= 0xe000)
        return BROKEN;
    return 0x10000 + ((high - 0xd800) << 10) + (low - 0xdc00);
}

static uint32_t read_windows(cursor *in)
{
    static const uint16_t upper[32] = {
        0x20ac, 0x81,   0x201a, 0x192,  0x201e, 0x2026, 0x2020, 0x2021, 0x2c6,  0x2030, 0x160,
        0x2039, 0x152,  0x8d,   0x17d,  0x8f,   0x90,   0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x2dc,  0x2122, 0x161,  0x203a, 0x153,  0x9d,   0x17e,  0x178};
    const unsigned char byte = *in->at++;
    return byte >= 0x80 && byte < 0xa0 ? upper[byte - 0x80] : byte;
}

static uint32_t read_character(cursor *in, encoding form)
{
    if (form == WINDOWS_1252)
        return read_windows(in);
    if (form != UTF_8)
        return read_utf16(in, form);
    uint32_t character;
    return read_utf8(in, &character) ? character : BROKEN;
}

static encoding detect(cursor in)
{
    if (in.end - in.at >= 2) {
        /* Without a mark, an ASCII first letter still gives UTF-16 away by its zero byte. */
        if ((in.at[0] == 0xff && in.at[1] == 0xfe) || (in.at[0] && !in.at[1]))
            return UTF_16_LITTLE;
        if ((in.at[0] == 0xfe && in.at[1] == 0xff) || (!in.at[0] && in.at[1]))
            return UTF_16_BIG;
    }
    uint32_t character;
    while (in.at < in.end) {
        if (*in.at < 0x80)
            in.at++;
        else if (!read_utf8(&in, &character))
            return WINDOWS_1252;
    }
    return UTF_8;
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

static uint32_t tidy(uint32_t character, sw_tabs tabs)
{
    if (character == '\t' && tabs == SW_KEEP_TABS)
        return character;
    if (character == '\r' || character == '\n')
        return '\n';
    if (character == '\t' || character == 0xa0 || character == 0x202f || character == 0x3000)
        return ' ';
    return is_control(character) ? DEL : character;
}

/* Nearly all of any file is printable ASCII, which can be copied in one go. */
static bool copy_plain_run(cursor *in, sw_text *out)
{
    const unsigned char *start = in->at;
    const unsigned char *next = start;
    while (next < in->end && ((*next >= ' ' && *next < DEL) || (*next == '\n' && next > start)))
        next++;
    in->at = next;
    sw_text_add_bytes(out, (const char *)start, (size_t)(in->at - start));
    return in->at > start;
}

void sw_decode(sw_source source, sw_tabs tabs, sw_text *out)
{
    sw_text_add(out, "");
    if (source.size == 0)
        return;
    cursor in = {source.bytes, (const unsigned char *)source.bytes + source.size};
    const encoding form = detect(in);
    for (uint32_t previous = 0; in.at < in.end;) {
        if (form == UTF_8 && copy_plain_run(&in, out)) {
            previous = 0;
            continue;
        }
        const uint32_t character = read_character(&in, form);
        const bool invisible = character == BYTE_ORDER_MARK || character == 0x200b;
        char bytes[4];
        if (!invisible && !(character == '\n' && previous == '\r'))
            sw_text_add_bytes(out, bytes, sw_put_character(bytes, tidy(character, tabs)));
        previous = character;
    }
}

char *sw_source_text(sw_source source)
{
    sw_text text = {0};
    sw_decode(source, SW_KEEP_TABS, &text);
    if (!text.cut)
        return text.bytes;
    free(text.bytes);
    return NULL;
}

uint32_t sw_next_character(const char **text)
{
    /* No end is needed: the string's NUL breaks any sequence that would run past it. */
    cursor in = {(const unsigned char *)*text, NULL};
    const uint32_t character = read_character(&in, UTF_8);
    *text = (const char *)in.at;
    return character;
}

/* These turn round, or break, whatever follows them on the line. */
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
        if (is_control(character) || reorders(character) || character == BROKEN) {
            *text++ = '?';
        } else {
            memmove(text, start, (size_t)(next - start));
            text += next - start;
        }
    }
    *text = '\0';
}
