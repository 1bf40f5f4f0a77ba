/* Pressure plates, floor that gives way, and gates. */
#ifndef SW_RULES_PLATES_AND_GATES_H
#define SW_RULES_PLATES_AND_GATES_H

#include "dungeon/world.h"

void sw_press(sw_world *world, sw_object *creature, sw_object *plate);

/* An unoccupied plate springs back. One that leaves something gives way instead, unless that would
 * wall her in. */
void sw_release_plate(sw_world *world, sw_object *plate);

/* Opens a gate if every lever and plate on its circuit is in the right position. */
void sw_try_gate(sw_world *world, sw_object *gate);

#endif
