/* What one thing looks like, apart from the ground that it is on. */
#ifndef SW_PANES_THING_GLYPHS_H
#define SW_PANES_THING_GLYPHS_H

#include "curses/panes/map_cell.h"
#include "softwind/view.h"

/* As its data draws it, or in ASCII if that would not be two columns wide. */
sw_map_cell sw_kind_cell(const sw_terminal *terminal, const sw_kind *kind, sw_style style);

sw_map_cell sw_thing_cell(const sw_terminal *terminal, const sw_thing *thing);

/* Its sign in the second column, when something else is on top of it. No such sign is also that of
 * a state or a mark, whatever glyphs the data has. */
sw_glyph sw_underfoot_glyph(const sw_terminal *terminal, const sw_thing *thing);

/* A monster, or the princess. */
bool sw_is_creature(const sw_kind *kind);

/* Announcers and anchors show only in developer mode, and never cover another thing. */
bool sw_is_developer_only(const sw_thing *thing);

#endif
