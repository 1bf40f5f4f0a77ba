#include "curses/terminal/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "softwind/records.h"

/* ASCII substitutes for punctuation, and for the drawing characters in a recording. */
static uint32_t ascii_for(uint32_t character)
{
    static const struct {
        char ascii;
        const char *stands_for;
    } substitutes[] = {{' ', "ˏ˒˖˙˚˳‚„‿"}, {'!', "♥"},
                       {'"', "“”"},        {'#', "▓▒▞▛▚▜▙▟█━┣┫┳┻░"},
                       {'$', "•"},         {'%', "†╳"},
                       {'\'', "‘’▘▝"},     {')', "♡"},
                       {'*', "●✶✿"},       {'+', "┌┐└┘├┤┬┴┼╤╧╭╮╯╰"},
                       {',', "▖▗∴∵▵"},     {'-', "–—─▀╌"},
                       {'.', "…·▁"},       {'/', "↗↙╱"},
                       {';', "✦"},         {'<', "←"},
                       {'=', "═"},         {'>', "»→"},
                       {'@', "♕"},         {'I', "╥"},
                       {'O', "◖◗"},        {'V', "Ü"},
                       {'Y', "♣"},         {'\\', "↖↘╲"},
                       {']', "↮"},         {'^', "↑▲"},
                       {'_', "▄□"},        {'v', "↓"},
                       {'x', "×"},         {'{', "⇔"},
                       {'|', "│▌▐┊║╫"},    {'}', "◆↔"},
                       {'~', "∼≈◭"}};
    for (size_t i = 0; i < sizeof substitutes / sizeof *substitutes; i++)
        for (const char *text = substitutes[i].stands_for; *text;)
            if (sw_next_character(&text) == character)
                return (uint32_t)substitutes[i].ascii;
    return '?';
}

uint32_t sw_displayable(const sw_terminal *terminal, uint32_t character)
{
    if (character <= '~')
        return character >= ' ' ? character : '?';
    return terminal->unicode && wcwidth((wchar_t)character) >= 0 ? character : ascii_for(character);
}

static int width_of(uint32_t displayable)
{
    return displayable <= '~' ? 1 : wcwidth((wchar_t)displayable);
}

static uint32_t take_displayable(const sw_terminal *terminal, const char **text)
{
    if (**text >= ' ' && **text <= '~')
        return (uint32_t) * (*text)++;
    return sw_displayable(terminal, sw_next_character(text));
}

void sw_erase_screen(const sw_terminal *terminal)
{
    memset(terminal->picture.cells, 0,
           (size_t)sw_screen_cell_count(&terminal->picture) * sizeof(sw_screen_cell));
}

void sw_lay_paper(const sw_terminal *terminal, sw_rect area, sw_paper paper)
{
    const sw_point last = sw_terminal_area(terminal).max;
    for (int y = sw_max(area.min.y, 0); y <= sw_min(area.max.y, last.y); y++) {
        for (int x = sw_max(area.min.x, 0); x <= sw_min(area.max.x, last.x); x++) {
            sw_screen_cell *cell = sw_picture_row(&terminal->picture, y) + x;
            if (paper == SW_GROUND || sw_has_background(cell->packed_style))
                continue;
            cell->packed_style |= sw_pack_style(sw_on(SW_NORMAL, paper));
            cell->character = cell->character == SW_BLANK ? ' ' : cell->character;
        }
    }
}

static void add_accent(const sw_pen *pen, uint32_t accent)
{
    const sw_point before = {pen->at.x - 1, pen->at.y};
    if (!sw_rect_holds(sw_terminal_area(pen->terminal), before) || before.x > pen->last ||
        accent > UINT16_MAX)
        return;
    sw_screen_cell *cell = sw_picture_row(&pen->terminal->picture, before.y) + before.x;
    if (cell->character > SW_WIDE_TAIL && !cell->accent)
        cell->accent = accent;
}

static inline void write_displayable(sw_pen *pen, uint32_t character, sw_packed_style packed_style)
{
    const int width = width_of(character);
    if (width == 0)
        add_accent(pen, character);
    else if (pen->at.x + width <= pen->last + 1)
        sw_picture_put(&pen->terminal->picture, pen->at, sw_screen_cell_of(character, packed_style),
                       width);
    pen->at.x += width;
}

void sw_write_screen_cell(sw_pen *pen, sw_screen_cell cell)
{
    if (sw_is_stipple(cell) && !(sw_is_rich(pen->terminal) && pen->terminal->unicode))
        cell.character = ' ';
    write_displayable(pen, sw_displayable(pen->terminal, cell.character ? cell.character : ' '),
                      cell.packed_style);
    if (cell.accent && pen->terminal->unicode && wcwidth((wchar_t)cell.accent) == 0)
        add_accent(pen, cell.accent);
}

void sw_write_span(sw_pen *pen, sw_style style, sw_span span)
{
    const sw_packed_style packed_style = sw_pack_style(style);
    for (const char *text = span.text; text < span.text + span.size;)
        write_displayable(pen, take_displayable(pen->terminal, &text), packed_style);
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
    const uint32_t displayable = take_displayable(pen->terminal, &character);
    const sw_screen_cell cell = sw_screen_cell_of(displayable, sw_pack_style(style));
    for (; pen->at.x <= pen->last; pen->at.x++)
        sw_picture_put(&pen->terminal->picture, pen->at, cell, 1);
}

int sw_columns(const sw_terminal *terminal, const char *text)
{
    int columns = 0;
    while (*text)
        columns += width_of(take_displayable(terminal, &text));
    return columns;
}

/* Whether the text up to the end of its line is one word with a digit in it, as "3." or "(x2)". */
static bool is_lone_number(const char *text)
{
    const size_t size = strcspn(text, " \n");
    return text[size] != ' ' && strcspn(text, "0123456789") < size;
}

sw_span sw_take_row(const sw_terminal *terminal, const char **text, int width)
{
    const char *start = *text;
    const char *end = start;
    const char *last_space = NULL;
    for (int used = 0; *end && *end != '\n';) {
        const char *next = end;
        if (*end == ' ' && end > start && !(last_space && is_lone_number(end + 1)))
            last_space = end;
        used += width_of(take_displayable(terminal, &next));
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

int sw_title_columns(const sw_pen *pen)
{
    return pen->last - pen->at.x - 2; /* a stroke and two spaces go round it */
}

const char *sw_last_word(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

/* Lines are ordinary characters, never the alternate set, which mosh and PuTTY show as letters. */
void sw_write_rule(sw_pen *pen, const char *title, sw_style style)
{
    const char *line = sw_unicode_or_ascii(pen->terminal, "─", "-");
    sw_write(pen, SW_LINE, line);
    if (*title)
        sw_writef(pen, style, " %s ", title);
    sw_write_fill(pen, SW_LINE, line);
}

static sw_pen draw_sides(const sw_terminal *terminal, sw_rect area, int row, const char *left,
                         const char *right)
{
    sw_pen pen = sw_pen_in(terminal, area, row);
    sw_write(&pen, SW_LINE, left);
    sw_write_right(&pen, SW_LINE, right);
    return pen;
}

void sw_draw_box(const sw_terminal *terminal, sw_rect area, const char *title)
{
    const char *side = sw_unicode_or_ascii(terminal, "│", "|");
    const int bottom = sw_height_of(area) - 1;
    sw_pen pen = draw_sides(terminal, area, 0, sw_unicode_or_ascii(terminal, "┌", "+"),
                            sw_unicode_or_ascii(terminal, "┐", "+"));
    sw_write_rule(&pen, title, SW_HEADING);
    for (int row = 1; row < bottom; row++) {
        pen = draw_sides(terminal, area, row, side, side);
        sw_write_fill(&pen, SW_NORMAL, " ");
    }
    pen = draw_sides(terminal, area, bottom, sw_unicode_or_ascii(terminal, "└", "+"),
                     sw_unicode_or_ascii(terminal, "┘", "+"));
    sw_write_rule(&pen, "", SW_NORMAL);
}
