/* Rescues her when a leap, swap, slide or current takes her somewhere with no way out. */
#ifndef SW_RULES_RESCUE_H
#define SW_RULES_RESCUE_H

#include "dungeon/world.h"

/* If this turn's move has cut her off from the way down, puts her back where she came from. */
void sw_rescue(sw_world *world);

#endif
