#include "curses/screens/list_details.h"

#include <stdarg.h>
#include <stdio.h>

#include "curses/terminal/speech.h"

void sw_add_details(sw_details *details, sw_style style, const char *format, ...)
{
    if (details->count == SW_MOST_PARAGRAPHS)
        return;
    sw_paragraph *paragraph = &details->paragraphs[details->count];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(paragraph->text, sizeof paragraph->text, format, arguments);
    va_end(arguments);
    paragraph->style = style;
    details->count += *paragraph->text != '\0';
}

void sw_draw_details(const sw_terminal *terminal, const sw_details *details, sw_rect area)
{
    const int width = sw_width_of(area);
    int rows = details->count - 1;
    for (int i = 0; i < details->count; i++)
        rows += sw_rows_needed(terminal, details->paragraphs[i].text, width);
    const int gap = rows <= sw_height_of(area);
    for (int y = area.min.y; y <= area.max.y; y++)
        sw_write(&(sw_pen){terminal, {area.min.x - 2, y}, area.min.x}, SW_LINE,
                 sw_unicode_or_ascii(terminal, "│", "|"));
    for (int i = 0; i < details->count && area.min.y <= area.max.y; i++) {
        const sw_paragraph *paragraph = &details->paragraphs[i];
        sw_write_wrapped(terminal, area, paragraph->style, paragraph->text);
        area.min.y += sw_rows_needed(terminal, paragraph->text, width) + gap;
    }
}

void sw_speak_details(const sw_terminal *terminal, const sw_details *details)
{
    for (int i = 0; i < details->count; i++)
        sw_speak(terminal, "%s", details->paragraphs[i].text);
}
