/* Draws UTF-8 text, and measures it in columns. What the terminal cannot show becomes '?'. */
#ifndef SW_TERMINAL_CANVAS_H
#define SW_TERMINAL_CANVAS_H

#include <stddef.h>

#include "curses/terminal/terminal.h"

/* Part of a string. */
typedef struct sw_span {
    const char *text;
    size_t size;
} sw_span;

/* Writes along one row, and never past column `last`. */
typedef struct sw_pen {
    const sw_terminal *terminal;
    sw_point at;
    int last;
} sw_pen;

static inline int sw_width_of(sw_rect area)
{
    return area.max.x - area.min.x + 1;
}

static inline int sw_height_of(sw_rect area)
{
    return area.max.y - area.min.y + 1;
}

/* At the start of one row of `area`, counting from 0. */
static inline sw_pen sw_pen_in(const sw_terminal *terminal, sw_rect area, int row)
{
    return (sw_pen){terminal, {area.min.x, area.min.y + row}, area.max.x};
}

static inline const char *sw_unicode_or_ascii(const sw_terminal *terminal, const char *unicode,
                                              const char *ascii)
{
    return terminal->unicode ? unicode : ascii;
}

/* The character, or the nearest that this terminal can show. */
uint32_t sw_displayable(const sw_terminal *terminal, uint32_t character);

void sw_erase_screen(const sw_terminal *terminal);

/* Slides a paper under all that is drawn in `area` and has no background of its own. */
void sw_lay_paper(const sw_terminal *terminal, sw_rect area, sw_paper paper);

/* Whether true colours will show, so that a drawing may rely on them. */
static inline bool sw_is_rich(const sw_terminal *terminal)
{
    return sw_palette_is_rich(terminal->display.palette);
}

/* Copies one cell from another picture. */
void sw_write_screen_cell(sw_pen *pen, sw_screen_cell cell);

void sw_write_span(sw_pen *pen, sw_style style, sw_span span);
void sw_write(sw_pen *pen, sw_style style, const char *text);
void sw_writef(sw_pen *pen, sw_style style, const char *format, ...) SW_PRINTF(3, 4);

/* Writes at the end of the row, and leaves the pen where it was with that much less room. */
void sw_write_right(sw_pen *pen, sw_style style, const char *text);

/* Repeats one character to the end of the row. */
void sw_write_fill(sw_pen *pen, sw_style style, const char *character);

int sw_columns(const sw_terminal *terminal, const char *text);

/* Takes the words that fit in `width` columns, up to any '\n'. It always advances `*text`, unless
 * that is empty. A number that would be left alone on the last row takes a word with it. */
sw_span sw_take_row(const sw_terminal *terminal, const char **text, int width);
int sw_rows_needed(const sw_terminal *terminal, const char *text, int width);

/* Wraps `text` into `area`, leaving out what does not fit. */
void sw_write_wrapped(const sw_terminal *terminal, sw_rect area, sw_style style, const char *text);

/* A line to the end of the row, with a title unless that is "". */
void sw_write_rule(sw_pen *pen, const char *title, sw_style style);

/* Blanks `area`, with a border on its outermost cells. */
void sw_draw_box(const sw_terminal *terminal, sw_rect area, const char *title);

/* The widest title that sw_write_rule could write whole. */
int sw_title_columns(const sw_pen *pen);

/* The short form of a name: a "pink slime" is a "slime". */
const char *sw_last_word(const char *name);

#endif
