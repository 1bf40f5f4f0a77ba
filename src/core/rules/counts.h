/* Reads and sets a monster's count and marks. marks.c advances them each turn. */
#ifndef SW_RULES_COUNTS_H
#define SW_RULES_COUNTS_H

#include "dungeon/world.h"

/* The count as it is shown: 0 once it has run out, or SW_NO_COUNT if the monster has none. */
int sw_count_of(const sw_world *world, const sw_object *monster);

/* Sets a count, and keeps it from dropping this turn. Does nothing if it has already run out. */
void sw_set_count(const sw_world *world, sw_object *monster, int count);

/* Takes back any marks, and starts the count again. */
void sw_restart_count(sw_object *monster);

/* The place among `marks` of the one on `at`, or -1. `marker` is where their monster stands. */
int sw_find_mark(const sw_marks *marks, sw_point marker, sw_point at);

bool sw_marks_cover(const sw_world *world, const sw_object *marker, sw_point at);

/* Carried marks stay where they now are, and will go off there. */
void sw_set_down_marks(const sw_world *world, sw_object *marker);

#endif
