/* The signs that show what terrain is about to do: the count to its beat, and the tiles that it
 * reaches. */
#ifndef SW_PANES_TERRAIN_GLYPHS_H
#define SW_PANES_TERRAIN_GLYPHS_H

#include "curses/panes/map_cell.h"
#include "softwind/terrain.h"

/* A thing's cell with a vent's or hub's count in its second column, or the letter that a pair of
 * chutes shares. Any other thing's cell is returned as it is. */
sw_map_cell sw_with_terrain_sign(const sw_view *view, const sw_thing *thing, sw_map_cell cell);

/* The sign for a tile in a draught, on a turntable, in a shadow or by a mirror. If something
 * covers the tile, the sign is never one that could be read as that thing's state. */
sw_glyph sw_influence_sign(const sw_terminal *terminal, sw_influence influence, bool covered);

/* The paper for such a tile, which is brighter just before it is acted on. */
sw_true_colour sw_influence_paper(sw_influence influence);

#endif
