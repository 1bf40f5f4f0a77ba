/* How an etude starts and is won. */
#ifndef SW_RULES_ETUDE_H
#define SW_RULES_ETUDE_H

#include "dungeon/world.h"

/* Leaves her one Health and one Strength, so that any harm ends the attempt and the blade is little
 * use. Outside an etude this and the next do nothing. */
void sw_start_etude(sw_world *world);

/* Ends the game in a win if she has reached the goal. */
void sw_judge_etude(sw_world *world);

#endif
