/* What she has: her Strength, Speed and keys, her tools with their charges, and her regalia. */
#ifndef SW_PANES_CARRIED_H
#define SW_PANES_CARRIED_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* For a princess who can never leap, her first tool that needs no aim. Otherwise NULL. */
const sw_kind *sw_tool_in_place_of_leap(const sw_view *view);

/* The rows that it needs at this width: at least one. */
int sw_carried_rows(const sw_terminal *terminal, const sw_view *view, int width);

/* Her numbers are the pane's title, which it draws on the row above `area`. */
void sw_draw_carried(const sw_terminal *terminal, const sw_view *view, sw_rect area);

#endif
