/* Which part of the level the map pane shows. */
#ifndef SW_PANES_CAMERA_H
#define SW_PANES_CAMERA_H

#include "curses/panes/minimap.h"
#include "softwind/view.h"

/* Start it zeroed. It also holds what the sidebar keeps from one frame to the next, since that
 * lasts as long: until she leaves the level. */
typedef struct sw_camera {
    sw_point origin; /* the tile at the top left */
    sw_point size;   /* in tiles, with any rows that text covers */
    sw_rect area;    /* where on the screen it was last drawn */
    int tile_width;
    sw_rect framed; /* the room whose fight it last brought clear of the edges */
    int crowd; /* the most rows that the things in sight have needed since they last needed none */
    sw_minimap_cache minimap;
} sw_camera;

/* Keeps `focus` in view, then nearby monsters, then her room, as far as they fit in `size` tiles.
 * It scrolls only when it must: monsters copy her step, so they would seem to stand still if it
 * followed her. So when a fight starts near an edge it centres that room once, and then holds.
 * Rows of `size` beyond the camera's `area` are covered by text. */
void sw_aim_camera(sw_camera *camera, const sw_view *view, sw_point focus, sw_point size);

/* The tile that was drawn in a cell of the screen. False if that is outside the map. */
bool sw_camera_tile(const sw_camera *camera, sw_point cell, sw_point *tile);

/* The first cell of a tile. False if the tile is not in view. */
bool sw_camera_cell(const sw_camera *camera, sw_point tile, sw_point *cell);

#endif
