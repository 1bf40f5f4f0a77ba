/* The status row: Health, stats, the wind, depth and turn. */
#ifndef SW_PANES_STATUS_H
#define SW_PANES_STATUS_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

void sw_draw_status(const sw_terminal *terminal, const sw_view *view, sw_rect area);

#endif
