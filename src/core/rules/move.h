/* Entering a tile: ask the arbiter, then do what its cells name. */
#ifndef SW_RULES_MOVE_H
#define SW_RULES_MOVE_H

#include "dungeon/arbiter.h"

/* Tries to move a creature onto a tile, and returns whether it got there. Afterwards the creature
 * may be dead and gone, so check its kind before using it again. */
bool sw_enter(sw_world *world, sw_object *creature, sw_point at);

#endif
