#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "softwind/records.h"

sw_text sw_text_in(char *buffer, size_t size)
{
    buffer[0] = '\0';
    return (sw_text){.bytes = buffer, .capacity = size, .fixed = true};
}

static bool make_room(sw_text *text, size_t count)
{
    if (text->length + count < text->capacity)
        return true;
    if (text->fixed)
        return false;
    const size_t capacity = 2 * (text->length + count) + 64;
    char *bytes = realloc(text->bytes, capacity);
    if (!bytes)
        return false;
    text->bytes = bytes;
    text->capacity = capacity;
    return true;
}

void sw_text_add_bytes(sw_text *text, const char *bytes, size_t count)
{
    if (text->cut)
        return;
    if (!make_room(text, count)) {
        text->cut = true;
        if (!text->fixed)
            return;
        count = text->capacity - text->length - 1;
        while (count > 0 && ((unsigned char)bytes[count] & 0xc0) == 0x80)
            count--;
    }
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

void sw_text_add(sw_text *text, const char *string)
{
    sw_text_add_bytes(text, string, strlen(string));
}

void sw_text_vprintf(sw_text *text, const char *format, va_list arguments)
{
    char piece[SW_MAX_LINE_SIZE + 1];
    if (vsnprintf(piece, sizeof piece, format, arguments) > 0)
        sw_text_add(text, piece);
}

void sw_text_printf(sw_text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sw_text_vprintf(text, format, arguments);
    va_end(arguments);
}
