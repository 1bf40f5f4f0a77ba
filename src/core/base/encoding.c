#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

enum { BYTE_ORDER_MARK = 0xfeff, ZERO_WIDTH_SPACE = 0x200b };

typedef struct encoding {
    const char *name; /* for iconv, or NULL for UTF-8 */
    size_t unit;      /* in bytes */
} encoding;

/* Release 0.1 read these encodings, so files in them must still open. Without a byte-order mark,
 * UTF-16 shows by the zero byte of its first letter. */
static encoding encoding_of(const sw_text *file)
{
    const unsigned char *start = (const unsigned char *)file->bytes;
    if (file->length >= 2 && ((start[0] == 0xff && start[1] == 0xfe) || (start[0] && !start[1])))
        return (encoding){"UTF-16LE", 2};
    if (file->length >= 2 && ((start[0] == 0xfe && start[1] == 0xff) || (!start[0] && start[1])))
        return (encoding){"UTF-16BE", 2};
    return (encoding){sw_is_utf8(file->bytes, file->length) ? NULL : "WINDOWS-1252", 1};
}

/* Whatever has no meaning in the encoding becomes U+FFFD. */
static bool convert(sw_text *file, encoding from)
{
    iconv_t converter = iconv_open("UTF-8", from.name);
    if ((intptr_t)converter == -1)
        return false;
    sw_text converted = {0};
    char *in = file->bytes;
    size_t left = file->length;
    do {
        char piece[1024];
        char *end = piece;
        size_t room = sizeof piece;
        const bool broken =
            iconv(converter, &in, &left, &end, &room) == (size_t)-1 && errno != E2BIG;
        sw_text_add_bytes(&converted, piece, (size_t)(end - piece));
        if (broken) {
            const size_t skipped = left < from.unit ? left : from.unit;
            sw_text_add_bytes(&converted, piece, sw_put_character(piece, SW_BROKEN_CHARACTER));
            in += skipped;
            left -= skipped;
        }
    } while (left > 0);
    iconv_close(converter);
    free(file->bytes);
    *file = converted;
    return true;
}

static uint32_t tidied(uint32_t character, sw_tabs tabs)
{
    if (character == '\t' && tabs == SW_KEEP_TABS)
        return character;
    if (character == '\r')
        return '\n';
    if (character == '\t' || character == 0xa0 || character == 0x202f || character == 0x3000)
        return ' ';
    return sw_is_control(character) ? SW_DEL : character;
}

/* In place, since no character is replaced by a longer one. */
static void tidy(sw_text *text, sw_tabs tabs)
{
    char *out = text->bytes;
    for (const char *in = text->bytes; in < text->bytes + text->length;) {
        const size_t plain = sw_plain_length(in);
        if (plain) {
            memmove(out, in, plain);
            out += plain;
            in += plain;
            continue;
        }
        const uint32_t character = sw_next_character(&in);
        if (character != BYTE_ORDER_MARK && character != ZERO_WIDTH_SPACE &&
            !(character == '\r' && *in == '\n'))
            out += sw_put_character(out, tidied(character, tabs));
    }
    *out = '\0';
    text->length = (size_t)(out - text->bytes);
}

const char *sw_decode(sw_source source, sw_tabs tabs, sw_text *out)
{
    sw_text_add_bytes(out, source.size ? source.bytes : "", source.size);
    const encoding from = out->cut ? (encoding){0} : encoding_of(out);
    if (from.name && !convert(out, from))
        return "this system cannot convert the file's encoding; save it as UTF-8";
    if (out->cut)
        return "out of memory";
    tidy(out, tabs);
    return NULL;
}

char *sw_source_text(sw_source source)
{
    sw_text text = {0};
    if (!sw_decode(source, SW_KEEP_TABS, &text))
        return text.bytes;
    free(text.bytes);
    return NULL;
}
