/* Counts, and the marks that monsters lay when a count runs out. */
#ifndef SW_RULES_MARKS_H
#define SW_RULES_MARKS_H

#include "dungeon/world.h"

/* Where one tile of a kind's shape falls, for these marks. */
sw_point sw_mark_tile(const sw_kind *kind, sw_marks marks, int index);

bool sw_marks_cover(const sw_object *marker, sw_point at);

/* They all go off at once, so a marker that one kills still has its own blow. */
void sw_set_off_marks(sw_world *world);

void sw_drop_counts(sw_world *world);

#endif
