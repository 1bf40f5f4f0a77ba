/* How she stands: the status row, and the notes on the lines above and below the map. */
#ifndef SW_PANES_STATUS_H
#define SW_PANES_STATUS_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* Health, leaps, Favour, the wind, depth and turn. The gauges shrink to make room for numbers. */
void sw_draw_status(const sw_terminal *terminal, const sw_view *view, sw_rect area);

/* These write at the end of the pen's row, and leave it the rest. */

/* During a fight, what clearing the room would still pay for. */
void sw_write_fight(sw_pen *pen, const sw_fight_status *fight);

/* Her ailments, any decree, and developer mode. */
void sw_write_conditions(sw_pen *pen, const sw_status *status);

/* The same for what the errand wants, if that leaves so many columns for a title. */
void sw_write_errand(sw_pen *pen, const sw_status *status, int title_columns);

/* What an etude asks of her, in a few words. */
const char *sw_goal_words(sw_etude_goal goal);

#endif
