/* Which tiles a monster marks. */
#ifndef SW_RULES_AIM_H
#define SW_RULES_AIM_H

#include "dungeon/world.h"

/* Fills in its marks. False if it must wait for a better moment. */
bool sw_take_aim(sw_world *world, sw_object *marker);

#endif
