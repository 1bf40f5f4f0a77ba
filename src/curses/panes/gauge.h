/* A bar that shows how much of something is left. */
#ifndef SW_PANES_GAUGE_H
#define SW_PANES_GAUGE_H

#include "curses/terminal/canvas.h"

typedef struct sw_gauge {
    int value, limit;
    sw_colour colour;
} sw_gauge;

/* Writes `width` cells. It looks empty only at zero, and full only at its limit. */
void sw_write_gauge(sw_pen *pen, sw_gauge gauge, int width);

#endif
