#include "curses/panes/crawl.h"

#include <stdio.h>
#include <string.h>

enum { MARK_WIDTH = 2, MAX_LINES_PER_ROW = 12, FADE_PERCENT = 35 };

/* Lays lines out from `row` down. Rows outside the area are counted but not drawn. */
typedef struct text_flow {
    const sw_terminal *terminal;
    sw_rect area;
    int row, column;
    int fresh_rows;
    int omissions[SW_TONE_BAD]; /* how many more fresh lines to leave out, plain and good */
    bool festive;
} text_flow;

void sw_line_text(const sw_line *line, char *text, size_t size)
{
    if (line->repeats > 1)
        snprintf(text, size, "%s (x%d)", line->text, line->repeats);
    else
        snprintf(text, size, "%s", line->text);
}

sw_style sw_tone_style(sw_tone tone)
{
    static const sw_colour colours[] = {[SW_TONE_PLAIN] = SW_PLAIN,
                                        [SW_TONE_GOOD] = SW_GREEN,
                                        [SW_TONE_BAD] = SW_RED,
                                        [SW_TONE_ANNOUNCEMENT] = SW_CYAN};
    return SW_IN(colours[tone]);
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
        if (!first && f->row == 0) /* its start has scrolled away */
            put_sign(f, SW_DIM, sw_unicode_or_ascii(f->terminal, "…", "-"));
        put(f, MARK_WIDTH, style, sw_take_row(f->terminal, &text, width));
    }
    f->column = columns;
}

static text_flow lay_out(text_flow f, const sw_view *view, int first, int top_row)
{
    const sw_line *previous = NULL;
    f.row = top_row - 1;
    for (int i = first; i < sw_view_line_count(view); i++) {
        const sw_line *line = sw_view_line(view, i);
        if (line->fresh && line->tone < SW_TONE_BAD && f.omissions[line->tone]-- > 0)
            continue;
        add_line(&f, line, previous);
        previous = line;
    }
    return f;
}

static int first_fresh_line(const sw_view *view)
{
    int first = sw_view_line_count(view);
    while (first > 0 && sw_view_line(view, first - 1)->fresh)
        first--;
    return first;
}

static int count_fresh(const sw_view *view, sw_tone tone)
{
    int count = 0;
    for (int i = first_fresh_line(view); i < sw_view_line_count(view); i++)
        count += sw_view_line(view, i)->tone == tone;
    return count;
}

int sw_announcement_rows(const sw_terminal *terminal, const sw_view *view, int width)
{
    const text_flow nowhere = {.terminal = terminal, .area = {{0, 0}, {width - 1, -1}}};
    return count_fresh(view, SW_TONE_ANNOUNCEMENT)
               ? lay_out(nowhere, view, first_fresh_line(view), 0).fresh_rows
               : 0;
}

/* A turn that says too much loses its plain lines first, and then its good news, oldest first, so
 * that what hurt her stays in sight. Returns how many it loses. */
static int omit_until_it_fits(text_flow *flow, const sw_view *view)
{
    const int height = sw_height_of(flow->area);
    const int first = first_fresh_line(view);
    int omitted = 0;
    for (sw_tone tone = SW_TONE_PLAIN; tone < SW_TONE_BAD; tone++) {
        const int count = count_fresh(view, tone);
        int *omissions = &flow->omissions[tone];
        *omissions = sw_max(0, count - height * MAX_LINES_PER_ROW);
        while (*omissions < count && lay_out(*flow, view, first, height).fresh_rows > height)
            ++*omissions;
        omitted += *omissions;
    }
    return omitted;
}

/* Each older turn takes at least a row, so no more of them can show than there are rows. */
static int first_line_to_lay_out(const sw_view *view, int height)
{
    const int fresh = first_fresh_line(view);
    int first = fresh;
    for (int turns = 0;
         first > 0 && turns < height && fresh - first < height * MAX_LINES_PER_ROW;) {
        first--;
        turns +=
            first > 0 && sw_view_line(view, first - 1)->turn != sw_view_line(view, first)->turn;
    }
    return first;
}

/* Laying lines out from the row below the area counts their rows, and draws nothing. */
int sw_draw_crawl(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool festive)
{
    text_flow flow = {.terminal = terminal, .area = area, .festive = festive};
    const int height = sw_height_of(area);
    const int omitted = omit_until_it_fits(&flow, view);
    const int first = first_line_to_lay_out(view, height);
    const int rows = lay_out(flow, view, first, height).row + 1 - height;
    const int fresh_rows = lay_out(flow, view, first, sw_min(0, height - rows)).fresh_rows;
    return omitted + sw_max(0, fresh_rows - height);
}
