#include <stdio.h>

#include "curses/panes/panes.h"

static void write_number(sw_pen *pen, const char *name, int value, bool ailing)
{
    sw_writef(pen, SW_NORMAL, "  %s ", name);
    sw_writef(pen, SW_BOLD_IN(ailing ? SW_RED : SW_PLAIN), "%d", value);
}

static sw_style health_style(const sw_body *body)
{
    if (4 * body->health <= body->limit)
        return (sw_style){.colour = SW_RED, .bold = true, .reverse = true};
    return SW_BOLD_IN(2 * body->health <= body->limit ? SW_YELLOW : SW_GREEN);
}

void sw_draw_status(const sw_terminal *terminal, const sw_view *view, sw_rect area)
{
    const sw_status *status = sw_view_status(view);
    const sw_body *body = &status->body;
    sw_pen pen = sw_pen_in(terminal, area, 0);
    char progress[48];
    snprintf(progress, sizeof progress, "  Depth %d  Turn %d", status->depth, status->turn);
    sw_write_right(&pen, SW_NORMAL, progress);
    sw_write(&pen, SW_NORMAL, "Health ");
    sw_writef(&pen, health_style(body), "%d/%d", body->health, body->limit);
    write_number(&pen, "Str", body->strength, body->weakness > 0);
    write_number(&pen, "Spd", body->speed, body->lethargy > 0);
    write_number(&pen, "Keys", status->keys, false);
}
