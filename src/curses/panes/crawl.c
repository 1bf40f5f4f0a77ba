#include "curses/panes/crawl.h"

#include <stdio.h>
#include <string.h>

#include "curses/panes/glyphs.h"

enum { MARK_WIDTH = 2, MAX_LINES_PER_ROW = 12, FADE_PERCENT = 35 };

/* Lays lines out from `row` down. Rows outside the area are counted but not drawn. */
typedef struct text_flow {
    const sw_terminal *terminal;
    sw_rect area;
    int row, column;
    int fresh_rows;
    bool festive;
} text_flow;

void sw_line_text(const sw_line *line, char *text, size_t size)
{
    if (line->repeats > 1)
        snprintf(text, size, "%s (x%d)", line->text, line->repeats);
    else
        snprintf(text, size, "%s", line->text);
}

static bool may_share_row(const sw_line *a, const sw_line *b)
{
    return a && a->turn == b->turn && !a->fresh == !b->fresh && a->tone != SW_TONE_ANNOUNCEMENT &&
           b->tone != SW_TONE_ANNOUNCEMENT;
}

static void put(const text_flow *f, int column, sw_style style, sw_span span)
{
    sw_pen pen = sw_pen_in(f->terminal, f->area, f->row);
    pen.at.x += column;
    if (sw_rect_holds(f->area, pen.at))
        sw_write_span(&pen, style, span);
}

static void put_sign(const text_flow *f, sw_style style, const char *sign)
{
    put(f, 0, style, (sw_span){sign, strlen(sign)});
}

static void start_row(text_flow *f, bool fresh)
{
    f->row++;
    f->fresh_rows += fresh;
    if (fresh)
        put_sign(f, SW_BOLD, sw_unicode_or_ascii(f->terminal, "»", ">"));
}

/* Old lines keep their hue but fade, so that the latest are read first. */
static sw_style line_style(const text_flow *f, const sw_line *line)
{
    sw_style style = sw_tone_style(line->tone);
    const bool welcome = line->tone == SW_TONE_GOOD || line->tone == SW_TONE_ANNOUNCEMENT;
    if (line->fresh)
        return f->festive && welcome ? SW_IN(SW_YELLOW) : style;
    if (line->tone == SW_TONE_PLAIN)
        return SW_DIM;
    if (sw_is_rich(f->terminal))
        style.true_ink = sw_mix(sw_true_ink_of(f->terminal->display.palette.theme, style),
                                SW_TRUE_GROUND, FADE_PERCENT);
    return style;
}

static void add_line(text_flow *f, const sw_line *line, const sw_line *previous)
{
    char buffer[1024];
    sw_line_text(line, buffer, sizeof buffer);
    const char *text = buffer;
    const int width = sw_width_of(f->area) - MARK_WIDTH;
    const int columns = sw_columns(f->terminal, text);
    const sw_style style = line_style(f, line);
    if (may_share_row(previous, line) && f->column + 1 + columns <= width) {
        put(f, MARK_WIDTH + f->column + 1, style, sw_take_row(f->terminal, &text, width));
        f->column += 1 + columns;
        return;
    }
    for (bool first = true; *text; first = false) {
        start_row(f, line->fresh > 0);
        if (!first && f->row == 0 && !line->fresh) /* its start has scrolled away */
            put_sign(f, SW_DIM, sw_unicode_or_ascii(f->terminal, "…", "-"));
        put(f, MARK_WIDTH, style, sw_take_row(f->terminal, &text, width));
    }
    f->column = columns;
}

static text_flow lay_out(text_flow f, const sw_view *view, int first, int top_row)
{
    f.row = top_row - 1;
    for (int i = first; i < sw_view_line_count(view); i++)
        add_line(&f, sw_view_line(view, i), i > first ? sw_view_line(view, i - 1) : NULL);
    return f;
}

int sw_announcement_rows(const sw_terminal *terminal, const sw_view *view, int width)
{
    int first = sw_view_line_count(view);
    bool announced = false;
    while (first > 0 && sw_view_line(view, first - 1)->fresh)
        announced |= sw_view_line(view, --first)->tone == SW_TONE_ANNOUNCEMENT;
    const text_flow nowhere = {.terminal = terminal, .area = {{0, 0}, {width - 1, -1}}};
    return announced ? lay_out(nowhere, view, first, 0).fresh_rows : 0;
}

int sw_draw_crawl(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool festive)
{
    const text_flow flow = {.terminal = terminal, .area = area, .festive = festive};
    const int height = sw_height_of(area);
    int first = sw_max(0, sw_view_line_count(view) - height * MAX_LINES_PER_ROW);
    while (first > 0 && sw_view_line(view, first - 1)->fresh)
        first--;
    /* The first pass lays the lines out below the area, which counts the rows and draws nothing. */
    const int rows = lay_out(flow, view, first, height).row + 1 - height;
    return sw_max(0, lay_out(flow, view, first, sw_min(0, height - rows)).fresh_rows - height);
}
