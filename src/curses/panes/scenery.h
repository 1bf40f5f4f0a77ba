/* Bare floor and walls, in the level's look and her light. */
#ifndef SW_PANES_SCENERY_H
#define SW_PANES_SCENERY_H

#include "curses/panes/map_cell.h"
#include "softwind/view.h"

/* The tile with nothing on it. */
sw_map_cell sw_scenery_cell(const sw_terminal *terminal, const sw_view *view, sw_point at);

/* The paper for a thing on that tile, or 0. Among 256 colours the steps of her light are greys too
 * close to tell apart behind a glyph, so all but she stand on the middle one. They then need not be
 * sent again as the light passes. */
sw_true_colour sw_paper_for_things(const sw_terminal *terminal, const sw_view *view, sw_point at);

/* A piece of wall. `at` places it in the look's pattern. */
sw_map_cell sw_wall_cell(const sw_terminal *terminal, const sw_status *status, sw_point at,
                         bool lit);

/* The colour of the level's lit walls, or if that is grey of their pattern. */
sw_true_colour sw_wall_hue(const sw_status *status);

#endif
