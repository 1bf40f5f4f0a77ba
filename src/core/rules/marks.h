/* The phases of a turn in which marks go off and counts drop. */
#ifndef SW_RULES_MARKS_H
#define SW_RULES_MARKS_H

#include "dungeon/world.h"

/* They all go off at once, and only then do the slain fall. So a marker that one kills still has
 * its own blow. */
void sw_set_off_marks(sw_world *world);

/* The markers that are left do what they do at zero, and start to count again. */
void sw_act_at_zero(sw_world *world);

void sw_drop_counts(sw_world *world);

#endif
