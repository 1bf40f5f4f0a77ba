#include "curses/panes/gauge.h"

/* A solid bar at full brightness would draw the eye from the map. It may be dim, since its
 * number is beside it. */
enum { SHADE_PERCENT = 40 };

static int filled_parts(sw_gauge gauge, int parts)
{
    if (gauge.value <= 0)
        return 0;
    if (gauge.value >= gauge.limit)
        return parts;
    return sw_max(1, (int)((int64_t)gauge.value * parts / gauge.limit));
}

void sw_write_gauge(sw_pen *pen, sw_gauge gauge, int width)
{
    const sw_terminal *terminal = pen->terminal;
    const int parts_in_cell = terminal->unicode ? 2 : 1;
    const char *track = sw_is_rich(terminal) ? " " : sw_unicode_or_ascii(terminal, "·", ".");
    sw_style fill = SW_GAUGE_FILL(gauge.colour);
    fill.scenery = true;
    if (sw_is_rich(terminal))
        fill.true_ink = sw_mix(sw_true_ink_of(terminal->display.palette.theme, fill),
                               SW_TRUE_GROUND, SHADE_PERCENT);
    int parts = filled_parts(gauge, width * parts_in_cell);
    for (int cell = 0; cell < width; cell++, parts -= parts_in_cell) {
        if (parts >= parts_in_cell)
            sw_write(pen, fill, sw_unicode_or_ascii(terminal, "█", "#"));
        else if (parts > 0)
            sw_write(pen, fill, "▌");
        else
            sw_write(pen, SW_GAUGE_TRACK, track);
    }
}
