/* Reserves, which join a fight as its other monsters fall. */
#ifndef SW_RULES_ARRIVALS_H
#define SW_RULES_ARRIVALS_H

#include "dungeon/world.h"

/* Brings one of the reserves into the fight in her room, if that has thinned out. `threat` is that
 * of the monsters already in it. */
void sw_call_up_reserve(sw_world *world, int room, int threat);

#endif
