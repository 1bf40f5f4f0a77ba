/* The map pane. */
#ifndef SW_PANES_MAP_H
#define SW_PANES_MAP_H

#include "curses/panes/camera.h"
#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* `tile_width` is 2, or 1 to leave out the states. Returns where on the screen `focus` is. */
sw_point sw_draw_map(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     int covered_rows, sw_camera *camera, sw_point focus, int tile_width);

#endif
