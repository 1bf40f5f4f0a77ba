#include "curses/terminal/canvas.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "curses/terminal/ncurses.h"
#include "softwind/records.h"

static wchar_t ascii_for(uint32_t character)
{
    if (character == 0x2018 || character == 0x2019)
        return '\'';
    if (character == 0x201c || character == 0x201d)
        return '"';
    return character == 0x2013 || character == 0x2014 ? '-' : '?';
}

static wchar_t take_showable(const sw_terminal *terminal, const char **text)
{
    const uint32_t character = sw_next_character(text);
    const bool showable =
        (character <= '~' || terminal->unicode) && wcwidth((wchar_t)character) >= 0;
    return showable ? (wchar_t)character : ascii_for(character);
}

void sw_erase_screen(void)
{
    erase();
}

char *sw_screen_as_text(void)
{
    enum { WIDEST = 1024 };
    char *text = NULL;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (int y = 0; out && y < LINES - 1; y++) {
        wchar_t row[WIDEST + 1] = L"";
        mvinnwstr(y, 0, row, WIDEST);
        for (size_t end = wcslen(row); end > 0 && row[end - 1] == L' ';)
            row[--end] = L'\0';
        fprintf(out, "%ls\n", row);
    }
    if (out && fclose(out) == 0)
        return text;
    free(text);
    return NULL;
}

void sw_write_span(sw_pen *pen, sw_style style, sw_span span)
{
    const int last = sw_min(pen->last, COLS - 1);
    const bool visible = move(pen->at.y, pen->at.x) == OK;
    sw_use_style(pen->terminal->palette, style);
    for (const char *text = span.text; text < span.text + span.size;) {
        const wchar_t character = take_showable(pen->terminal, &text);
        pen->at.x += wcwidth(character);
        if (visible && pen->at.x <= last + 1)
            addnwstr(&character, 1);
    }
}

void sw_write(sw_pen *pen, sw_style style, const char *text)
{
    sw_write_span(pen, style, (sw_span){text, strlen(text)});
}

void sw_writef(sw_pen *pen, sw_style style, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    sw_write(pen, style, text);
}

void sw_write_right(sw_pen *pen, sw_style style, const char *text)
{
    sw_pen right = *pen;
    right.at.x = sw_max(pen->at.x, pen->last + 1 - sw_columns(pen->terminal, text));
    pen->last = right.at.x - 1;
    sw_write(&right, style, text);
}

void sw_write_fill(sw_pen *pen, sw_style style, const char *character)
{
    while (pen->at.x <= pen->last)
        sw_write(pen, style, character);
}

int sw_columns(const sw_terminal *terminal, const char *text)
{
    int columns = 0;
    while (*text)
        columns += wcwidth(take_showable(terminal, &text));
    return columns;
}

sw_span sw_take_row(const sw_terminal *terminal, const char **text, int width)
{
    const char *start = *text;
    const char *end = start;
    const char *last_space = NULL;
    for (int used = 0; *end && *end != '\n';) {
        const char *next = end;
        if (*end == ' ' && end > start)
            last_space = end;
        used += wcwidth(take_showable(terminal, &next));
        if (used > width && end > start) {
            end = last_space ? last_space : end;
            break;
        }
        end = next;
    }
    *text = end + strspn(end, " ");
    *text += **text == '\n';
    return (sw_span){start, (size_t)(end - start)};
}

int sw_rows_needed(const sw_terminal *terminal, const char *text, int width)
{
    int rows = 0;
    for (; *text; rows++)
        sw_take_row(terminal, &text, width);
    return rows;
}

void sw_write_wrapped(const sw_terminal *terminal, sw_rect area, sw_style style, const char *text)
{
    for (int row = 0; *text && row < sw_height_of(area); row++) {
        sw_pen pen = sw_pen_in(terminal, area, row);
        sw_write_span(&pen, style, sw_take_row(terminal, &text, sw_width_of(area)));
    }
}

/* Lines are ordinary characters, never the alternate set, which mosh and PuTTY show as letters. */
void sw_write_rule(sw_pen *pen, const char *title, sw_style style)
{
    const char *line = sw_either(pen->terminal, "─", "-");
    sw_write(pen, SW_FAINT, line);
    if (*title)
        sw_writef(pen, style, " %s ", title);
    sw_write_fill(pen, SW_FAINT, line);
}

static sw_pen draw_sides(const sw_terminal *terminal, sw_rect area, int row, const char *left,
                         const char *right)
{
    sw_pen pen = sw_pen_in(terminal, area, row);
    sw_write(&pen, SW_FAINT, left);
    sw_write_right(&pen, SW_FAINT, right);
    return pen;
}

void sw_draw_box(const sw_terminal *terminal, sw_rect area, const char *title)
{
    const char *side = sw_either(terminal, "│", "|");
    const int bottom = sw_height_of(area) - 1;
    sw_pen pen =
        draw_sides(terminal, area, 0, sw_either(terminal, "┌", "+"), sw_either(terminal, "┐", "+"));
    sw_write_rule(&pen, title, SW_BOLD);
    for (int row = 1; row < bottom; row++) {
        pen = draw_sides(terminal, area, row, side, side);
        sw_write_fill(&pen, SW_NORMAL, " ");
    }
    pen = draw_sides(terminal, area, bottom, sw_either(terminal, "└", "+"),
                     sw_either(terminal, "┘", "+"));
    sw_write_rule(&pen, "", SW_NORMAL);
}
