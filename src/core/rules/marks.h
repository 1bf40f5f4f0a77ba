/* Counts, and the marks that monsters lay when a count runs out. */
#ifndef SW_RULES_MARKS_H
#define SW_RULES_MARKS_H

#include "dungeon/world.h"

/* As she sees it: 0 once it has run out, or SW_NO_COUNT. */
int sw_count_of(const sw_world *world, const sw_object *monster);

/* Leaves alone a count that has already run out. It will not drop again this turn. */
void sw_set_count(const sw_world *world, sw_object *monster, int count);

/* Takes back any marks, and starts the count again. */
void sw_restart_count(sw_object *monster);

bool sw_marks_cover(const sw_object *marker, sw_point at);

/* They all go off at once, so a marker that one kills still has its own blow. Those that live then
 * do whatever they do at zero. */
void sw_set_off_marks(sw_world *world);

void sw_drop_counts(sw_world *world);

#endif
