/* The score counts depth, prizes, Favour and rooms crossed unhurt. */
#ifndef SW_RULES_SCORE_H
#define SW_RULES_SCORE_H

#include "dungeon/world.h"

/* Notices if she has entered another room. */
void sw_follow_visit(sw_world *world);

/* She is leaving the room that she was last in, by its door or by the way down. */
void sw_end_visit(sw_world *world);

int sw_score(const sw_run *run);

#endif
