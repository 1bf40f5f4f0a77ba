/* On a large terminal, the description of the monster that most threatens her. */
#ifndef SW_PANES_THREAT_H
#define SW_PANES_THREAT_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* That is one whose marks are on her tile; or else the angry one, or the one with the lowest count;
 * or else the nearest. Its name is the pane's title, which it draws on the row above `area`. */
void sw_draw_threat(const sw_terminal *terminal, const sw_view *view, sw_rect area);

#endif
