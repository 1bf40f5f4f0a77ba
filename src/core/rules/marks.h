/* The phases of a turn in which marks go off and counts drop. */
#ifndef SW_RULES_MARKS_H
#define SW_RULES_MARKS_H

#include "dungeon/world.h"

/* All marks go off before any victim dies. So the marks of a monster that is killed by another's
 * still go off. */
void sw_set_off_marks(sw_world *world);

/* Each surviving monster whose count has run out applies its at-zero effect and restarts its
 * count. */
void sw_act_at_zero(sw_world *world);

void sw_drop_counts(sw_world *world);

#endif
