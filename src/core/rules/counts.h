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

/* The place among `marks` of the one on `at`, or -1. `marker` is where their monster stands. */
int sw_find_mark(const sw_marks *marks, sw_point marker, sw_point at);

bool sw_marks_cover(const sw_world *world, const sw_object *marker, sw_point at);

/* Carried marks stay where they now are, and will go off there. */
void sw_set_down_marks(const sw_world *world, sw_object *marker);

#endif
