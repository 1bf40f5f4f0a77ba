/* Mirrors, in which a monster sees her step the wrong way round. */
#ifndef SW_RULES_MIRRORS_H
#define SW_RULES_MIRRORS_H

#include "dungeon/world.h"

/* If she has just moved, and saw both the monster and a mirror on or round its tile, it takes the
 * opposite step blindly. Returns whether that used its move. It may be dead and gone afterwards. */
bool sw_mirror_her_step(sw_world *world, sw_object *monster);

#endif
