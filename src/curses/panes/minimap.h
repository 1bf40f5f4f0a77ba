/* The minimap of all that she has seen of the level. */
#ifndef SW_PANES_MINIMAP_H
#define SW_PANES_MINIMAP_H

#include "curses/terminal/canvas.h"
#include "softwind/view.h"

/* The most dots that the minimap can need, in whole cells of two. */
enum { SW_MINIMAP_WIDTH = (SW_MAX_WIDTH + 1) / 2, SW_MINIMAP_HEIGHT = (SW_MAX_HEIGHT + 3) / 4 * 2 };

/* The minimap's rooms and passages, cached until she sees more tiles. */
typedef struct sw_minimap_cache {
    sw_point size; /* of its pane */
    int depth, tiles_seen;
    sw_point scale; /* tiles to a patch */
    sw_rect shown;  /* the cells that hold what she has seen */
    uint16_t patches[SW_MINIMAP_HEIGHT][SW_MINIMAP_WIDTH];
} sw_minimap_cache;

void sw_draw_minimap(const sw_terminal *terminal, const sw_view *view, sw_rect area,
                     sw_minimap_cache *cache);

#endif
