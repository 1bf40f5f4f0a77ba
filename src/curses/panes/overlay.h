/* Drawing over a map that has been drawn, as animations, previews and labels do. */
#ifndef SW_PANES_OVERLAY_H
#define SW_PANES_OVERLAY_H

#include "curses/panes/camera.h"
#include "curses/panes/map_cell.h"

typedef struct sw_overlay {
    const sw_terminal *terminal;
    const sw_view *view;
    const sw_camera *camera; /* which has just shown the map */
} sw_overlay;

/* It does nothing if the tile is not in view. */
static inline void sw_overlay_tile(const sw_overlay *map, sw_point tile, sw_map_cell cell)
{
    sw_pen pen = {.terminal = map->terminal, .last = map->camera->area.max.x};
    if (sw_camera_cell(map->camera, tile, &pen.at))
        sw_write_map_cell(&pen, cell);
}

#endif
