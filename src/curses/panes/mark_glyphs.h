/* What marks look like, on the map and in a preview. */
#ifndef SW_PANES_MARK_GLYPHS_H
#define SW_PANES_MARK_GLYPHS_H

#include "curses/panes/map_cell.h"
#include "softwind/view.h"

typedef struct sw_shown_mark {
    const sw_kind *marker;
    bool carried;
} sw_shown_mark;

/* The marks on one tile. Start it zeroed. */
typedef struct sw_tile_marks {
    int count;
    sw_shown_mark pair[2]; /* one of each sort if there are both, with the floor mark first */
} sw_tile_marks;

void sw_add_mark(sw_tile_marks *marks, sw_shown_mark mark);

/* Those that are on a lit tile now. */
sw_tile_marks sw_marks_on(const sw_view *view, sw_point at);

/* The sign of one carried mark. */
const char *sw_carried_sign(const sw_terminal *terminal);

/* The rest need at least one mark. */

/* All of them in one column: it says whether there are several, and whether none, some or all are
 * carried. */
sw_glyph sw_marks_sign(const sw_terminal *terminal, sw_tile_marks marks);

/* On bare floor, one mark is its sign and its monster's letter. Several are two signs, each in its
 * monster's hue. */
sw_map_cell sw_marked_floor(const sw_terminal *terminal, sw_tile_marks marks);

/* `cell` on the marks' tint, with their sign in its second column if that is a space. */
sw_map_cell sw_on_marks(const sw_terminal *terminal, sw_map_cell cell, sw_tile_marks marks);

/* A thing on marks. Only a monster's count keeps their sign out of the second column. */
sw_map_cell sw_marked_thing(const sw_terminal *terminal, const sw_thing *thing,
                            sw_tile_marks marks);

/* Makes her the brightest thing on any mark. Where marks are reverse video, she alone is not. */
sw_style sw_her_marked_style(const sw_terminal *terminal);

#endif
