/* What time alone does to creatures: poison, healing and the wind. */
#ifndef SW_RULES_UPKEEP_H
#define SW_RULES_UPKEEP_H

#include "dungeon/world.h"

/* One turn of poison or, without that, of healing, for everyone. */
void sw_pass_time(sw_world *world);

void sw_advance_wind(sw_world *world);

/* Her curses wear off, and she gets back up to so much of the Health that she has lost. */
void sw_rest_on_stairs(sw_world *world, int health);

#endif
