/* What a tile looks like with all that is on it: scenery, then things, then marks. */
#ifndef SW_PANES_GLYPHS_H
#define SW_PANES_GLYPHS_H

#include "curses/panes/thing_glyphs.h"

sw_map_cell sw_tile_cell(const sw_terminal *terminal, const sw_view *view, sw_point at);

#endif
