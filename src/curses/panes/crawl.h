/* The crawl, which is the message log. The short sentences of one turn share a row, so that a busy
 * turn still fits. */
#ifndef SW_PANES_CRAWL_H
#define SW_PANES_CRAWL_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* The rows that the latest command's lines need, if one of them is an announcement; otherwise 0. */
int sw_announcement_rows(const sw_terminal *terminal, const sw_view *view, int width);

/* Returns how many of the latest command's lines are left out or cut off. If it is `festive`, their
 * good news is in gold. */
int sw_draw_crawl(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool festive);

/* The line as the crawl and the history show it, with any count of repeats. */
void sw_line_text(const sw_line *line, char *text, size_t size);

sw_style sw_tone_style(sw_tone tone);

#endif
