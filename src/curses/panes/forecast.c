#include "curses/panes/forecast.h"

#include "softwind/advice.h"

enum { LABEL_WIDTH = 6 };

static sw_style cost_style(const sw_forecast *forecast)
{
    if (forecast->lethal)
        return (sw_style){.colour = SW_RED, .bold = true, .reverse = true};
    if (forecast->most)
        return SW_BOLD_IN(SW_RED);
    return SW_IN(forecast->unknown ? SW_YELLOW : SW_GREY);
}

static void write_forecast(sw_pen *pen, const sw_forecast *forecast)
{
    if (!forecast->possible) {
        sw_write(pen, SW_FAINT, "blocked");
        return;
    }
    sw_writef(pen, cost_style(forecast), "%s%s", forecast->cost,
              forecast->lethal ? " may be fatal" : "");
    if (*forecast->effect && !forecast->lethal) {
        sw_write(pen, SW_IN(SW_GREY), "; ");
        sw_write(pen, forecast->kills ? SW_BOLD_IN(SW_GREEN) : SW_IN(SW_GREEN), forecast->effect);
    }
    if (pen->at.x > pen->last + 1) {
        pen->at.x = pen->last;
        sw_write(pen, SW_IN(SW_GREY), sw_unicode_or_ascii(pen->terminal, "…", "."));
    }
}

static sw_pen start_row(const sw_terminal *terminal, sw_rect area, int row, const char *label)
{
    sw_pen pen = sw_pen_in(terminal, area, row);
    sw_write(&pen, SW_NORMAL, label);
    pen.at.x = area.min.x + LABEL_WIDTH;
    return pen;
}

/* Shows only the best of the four leaps. The leap key shows them all. */
static void draw_best_leap(const sw_terminal *terminal, const sw_view *view, sw_rect area, int row)
{
    static const char *const labels[][SW_DIRECTIONS] = {{"leapN", "leapE", "leapS", "leapW"},
                                                        {"leap↑", "leap→", "leap↓", "leap←"}};
    sw_command leap = {.type = SW_COMMAND_LEAP};
    const bool possible = sw_view_best_leap(view, &leap.direction);
    const sw_forecast best = sw_view_forecast(view, leap);
    sw_pen pen = start_row(terminal, area, row,
                           possible ? labels[terminal->unicode][leap.direction] : "leap");
    if (sw_view_status(view)->leaps)
        write_forecast(&pen, &best);
    else
        sw_write(&pen, SW_FAINT, "none left");
}

void sw_draw_forecast(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool leaping)
{
    const sw_command_type type = leaping ? SW_COMMAND_LEAP : SW_COMMAND_STEP;
    if (sw_view_status(view)->fate != SW_PLAYING)
        return;
    for (int row = 0; row < SW_DIRECTIONS + !leaping; row++) {
        const bool waits = row == SW_DIRECTIONS;
        const sw_direction way = (sw_direction)(row % SW_DIRECTIONS);
        const sw_forecast forecast = sw_view_forecast(
            view, (sw_command){.type = waits ? SW_COMMAND_WAIT : type, .direction = way});
        sw_pen pen = start_row(terminal, area, row, waits ? "wait" : sw_direction_name(way));
        write_forecast(&pen, &forecast);
    }
    if (!leaping)
        draw_best_leap(terminal, view, area, SW_DIRECTIONS + 1);
}
