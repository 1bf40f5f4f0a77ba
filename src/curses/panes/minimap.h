/* The minimap of all that she has seen of the level. */
#ifndef SW_PANES_MINIMAP_H
#define SW_PANES_MINIMAP_H

#include "curses/panes/camera.h"
#include "curses/terminal/canvas.h"
#include "softwind/view.h"

void sw_draw_minimap(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     sw_minimap_cache *cache);

#endif
