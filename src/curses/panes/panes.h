/* The panes of the playing screen. Each draws a view into the area that it is given. */
#ifndef SW_PANES_PANES_H
#define SW_PANES_PANES_H

#include "curses/panes/camera.h"
#include "curses/terminal/canvas.h"
#include "softwind/view.h"

void sw_draw_status(const sw_terminal *terminal, const sw_view *view, sw_rect area);

/* `tile_width` is 2, or 1 to leave out the states. Returns where on the screen `focus` is. */
sw_point sw_draw_map(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     sw_camera *camera, sw_point focus, int tile_width);

void sw_draw_small_map(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                       sw_sketch *sketch);

void sw_draw_sight(const sw_terminal *terminal, const sw_view *view, sw_rect area);

enum { SW_FORECAST_ROWS = 6 };

/* Her steps, the wait and her best leap; or if she is `leaping`, every leap. */
void sw_draw_forecast(const sw_terminal *terminal, const sw_view *view, sw_rect area, bool leaping);

/* The things worth a look in turn: those that are lit, monsters first and then the nearest.
 * Returns the one after `previous`, the first after NULL, and NULL after the last. */
const sw_thing *sw_next_in_sight(const sw_view *view, const sw_thing *previous);

/* The rows that the latest command's lines need, if one of them is an announcement; otherwise 0. */
int sw_rows_announced(const sw_terminal *terminal, const sw_view *view, int width);

/* Returns how many rows of the latest command's lines did not fit. */
int sw_draw_crawl(const sw_terminal *terminal, const sw_view *view, sw_rect area);

/* The line as the crawl and the history show it, with its repeats folded. */
void sw_line_text(const sw_line *line, char *text, size_t size);

#endif
