/* What the passing of a turn does: timers, poison, healing and the wind. */
#ifndef SW_RULES_UPKEEP_H
#define SW_RULES_UPKEEP_H

#include "dungeon/world.h"

/* Counts down each object's timer, and removes those whose time is up. */
void sw_run_timers(sw_world *world);

/* One turn of poison or, without that, of healing, for everyone. */
void sw_apply_poison_and_healing(sw_world *world);

void sw_advance_wind(sw_world *world);

/* Her curses wear off, and she gets back up to so much of the Health that she has lost. */
void sw_rest_on_stairs(sw_world *world, int health);

#endif
