/* The list of things in sight. */
#ifndef SW_PANES_IN_SIGHT_H
#define SW_PANES_IN_SIGHT_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* The rows that it needs for every monster and stake. */
int sw_in_sight_rows(const sw_view *view);

/* It draws its title on the row above `area`. */
void sw_draw_in_sight(const sw_terminal *terminal, const sw_view *view, sw_rect area);

/* Iterates over the lit things, monsters and then stakes first, each by distance. Returns the one
 * after `previous`, the first after NULL, and NULL after the last. */
const sw_thing *sw_next_in_sight(const sw_view *view, const sw_thing *previous);

/* The gate on a door's tile, as on a lesson's locked door. She is told of it in place of the door.
 * NULL if there is none, or the thing is no door. */
const sw_thing *sw_gate_over(const sw_view *view, const sw_thing *door);

#endif
