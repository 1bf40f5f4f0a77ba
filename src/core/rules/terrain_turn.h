/* What terrain does at the end of each turn, once currents have flowed. */
#ifndef SW_RULES_TERRAIN_TURN_H
#define SW_RULES_TERRAIN_TURN_H

#include "dungeon/world.h"

/* Draughts blow and turntables turn; then fire burns, chandeliers fall and fire spreads. */
void sw_run_terrain_turn(sw_world *world);

#endif
