#include "files/text.h"

#include <stdio.h>
#include <string.h>

#include "softwind/records.h"

static void drop_broken_ending(char *text)
{
    enum { BROKEN = 0xfffd };
    size_t whole = 0;
    for (const char *rest = text; *rest;)
        if (sw_next_character(&rest) != BROKEN)
            whole = (size_t)(rest - text);
    text[whole] = '\0';
}

void sw_append_list(char *text, size_t size, const char *format, va_list arguments)
{
    const size_t used = strlen(text);
    if ((size_t)vsnprintf(text + used, size - used, format, arguments) >= size - used)
        drop_broken_ending(text + used);
}

void sw_append(char *text, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    sw_append_list(text, size, format, arguments);
    va_end(arguments);
}

const char *sw_plural_s(int count)
{
    return count == 1 ? "" : "s";
}

void sw_capitalise(char *text)
{
    if (*text >= 'a' && *text <= 'z')
        *text = (char)(*text - 'a' + 'A');
}
