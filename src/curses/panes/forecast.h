/* The forecast pane: what each of her moves would cost, and do. */
#ifndef SW_PANES_FORECAST_H
#define SW_PANES_FORECAST_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

enum { SW_FORECAST_ROWS = 6 };

/* Draws her steps, the wait and her best leap; or if she is `leaping`, every leap. */
void sw_draw_forecast(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool leaping);

#endif
