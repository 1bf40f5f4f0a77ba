#include "curses/terminal/speech.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "curses/terminal/canvas.h"

static void print_line(const sw_terminal *terminal, const char *start, const char *end)
{
    while (end > start && end[-1] == ' ')
        end--;
    while (start < end) {
        char bytes[4];
        fwrite(bytes, 1,
               sw_put_character(bytes, sw_displayable(terminal, sw_next_character(&start))),
               stdout);
    }
    putchar('\n');
}

void sw_speak(const sw_terminal *terminal, const char *format, ...)
{
    char text[10000];
    if (!terminal->screen_reader || terminal->quitting)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (const char *line = text; *(line += strspn(line, " \n")); line += strcspn(line, "\n"))
        print_line(terminal, line, line + strcspn(line, "\n"));
}
