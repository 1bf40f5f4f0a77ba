#include "curses/panes/status.h"

#include <stdio.h>

enum { WIND_WARNING_TURNS = 100 };

/* Fields are two columns apart if they all fit, and otherwise one. */
typedef struct row {
    sw_pen pen;
    const char *gap;
} row;

static void write_number(row *r, const char *name, int value, bool reduced)
{
    sw_writef(&r->pen, SW_NORMAL, "%s%s ", r->gap, name);
    sw_writef(&r->pen, SW_BOLD_IN(reduced ? SW_RED : SW_PLAIN), "%d", value);
}

static sw_style health_style(const sw_body *body)
{
    if (4 * body->health <= body->limit)
        return (sw_style){.colour = SW_RED, .bold = true, .reverse = true};
    return SW_BOLD_IN(2 * body->health <= body->limit ? SW_YELLOW : SW_GREEN);
}

static sw_style wind_style(const sw_status *status)
{
    if (status->wind == SW_WIND_GALE)
        return (sw_style){.colour = SW_RED, .bold = true, .reverse = true};
    if (status->wind == SW_WIND_RISING)
        return SW_BOLD_IN(SW_RED);
    return status->wind_turns && status->wind_turns <= WIND_WARNING_TURNS ? SW_BOLD_IN(SW_YELLOW)
                                                                          : SW_NORMAL;
}

/* Returns whether it all fitted. */
static bool write_status(const sw_terminal *terminal, const sw_status *status, sw_rect area,
                         const char *gap)
{
    const sw_body *body = &status->body;
    row r = {sw_pen_in(terminal, area, 0), gap};
    char text[64];
    sw_write_fill(&r.pen, SW_NORMAL, " ");
    r.pen.at = area.min;
    snprintf(text, sizeof text, "%sDepth %d%sTurn %d", gap, status->depth, gap, status->turn);
    sw_write_right(&r.pen, SW_NORMAL, text);
    const int length = snprintf(text, sizeof text, "Wind %s", sw_wind_name(status->wind));
    /* The countdown is rounded to tens until the wind is near, so that it does not change at every
     * step. */
    if (status->wind_turns)
        snprintf(text + length, sizeof text - (size_t)length, " %d",
                 status->wind_turns -
                     (status->wind_turns > WIND_WARNING_TURNS ? status->wind_turns % 10 : 0));
    sw_write_right(&r.pen, wind_style(status), text);
    sw_write_right(&r.pen, SW_NORMAL, gap);
    sw_write(&r.pen, SW_NORMAL, "Health ");
    sw_writef(&r.pen, health_style(body), "%d/%d", body->health, body->limit);
    write_number(&r, "Str", body->strength, body->weakness > 0);
    write_number(&r, "Spd", body->speed, body->lethargy > 0);
    write_number(&r, "Leaps", status->leaps, false);
    write_number(&r, "Keys", status->keys, false);
    return r.pen.at.x <= r.pen.last + 1;
}

void sw_draw_status(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    if (!write_status(terminal, sw_view_status(view), area, "  "))
        write_status(terminal, sw_view_status(view), area, " ");
}
