/* The phases of a turn that follow the player's action. */
#ifndef SW_RULES_TURN_H
#define SW_RULES_TURN_H

#include "dungeon/world.h"

/* Runs the rest of the turn and delivers its events. It stops short if she dies. */
void sw_finish_turn(sw_world *world);

#endif
