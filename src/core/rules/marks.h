/* The phases of a turn in which marks go off and counts drop. */
#ifndef SW_RULES_MARKS_H
#define SW_RULES_MARKS_H

#include "dungeon/world.h"

/* They all go off at once, so a marker that one kills still has its own blow. Those that live then
 * do whatever they do at zero. */
void sw_set_off_marks(sw_world *world);

void sw_drop_counts(sw_world *world);

#endif
