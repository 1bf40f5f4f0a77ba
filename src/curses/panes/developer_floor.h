/* In developer mode the floor shows each room's number, and its primary and secondary links. */
#ifndef SW_PANES_DEVELOPER_FLOOR_H
#define SW_PANES_DEVELOPER_FLOOR_H

#include "curses/panes/map_cell.h"
#include "softwind/view.h"

/* What the tile at `at` in room `number` shows, or `cell` if it has nothing to show. */
sw_map_cell sw_developer_floor(const sw_view *view, sw_point at, int number, sw_map_cell cell);

#endif
