/* A monster's count, and the marks that it has laid. marks.c makes them run. */
#ifndef SW_RULES_COUNTS_H
#define SW_RULES_COUNTS_H

#include "dungeon/world.h"

/* As she sees it: 0 once it has run out, or SW_NO_COUNT. */
int sw_count_of(const sw_world *world, const sw_object *monster);

/* Leaves alone a count that has already run out. It will not drop again this turn. */
void sw_set_count(const sw_world *world, sw_object *monster, int count);

/* Takes back any marks, and starts the count again. */
void sw_restart_count(sw_object *monster);

bool sw_marks_cover(const sw_object *marker, sw_point at);

#endif
