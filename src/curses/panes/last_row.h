/* The screen's last row, which has key hints, or a notice or question in their place. */
#ifndef SW_PANES_LAST_ROW_H
#define SW_PANES_LAST_ROW_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* The hints that suit where she stands and what she sees. */
const char *sw_hints_for_play(const sw_view *view);

/* Draws key hints on the last row. Each hint is "key|what it does|". In place of a key, "{look}"
 * stands for the key bound to that action, and "{steps}" for the movement keys. */
void sw_draw_hints(const sw_terminal *terminal, const char *hints);

/* Draws a notice on the last row, and prints it for a screen reader. Returns the cell after it. */
sw_point sw_draw_notice(const sw_terminal *terminal, const char *notice, const char *ending);

/* The same, but it takes as many rows above the last as it needs. */
sw_point sw_draw_whole_notice(const sw_terminal *terminal, const char *notice, const char *ending);

#endif
