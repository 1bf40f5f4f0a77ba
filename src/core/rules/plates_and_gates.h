/* Pressure plates, floor that gives way, and gates. */
#ifndef SW_RULES_PLATES_AND_GATES_H
#define SW_RULES_PLATES_AND_GATES_H

#include "dungeon/world.h"

void sw_press(sw_world *world, sw_object *creature, sw_object *plate);

/* A plate that nobody is on springs back, or gives way unless she still needs it. */
void sw_release_plate(sw_world *world, sw_object *plate);

/* A gate opens if its levers and plates are all as it wants them. */
void sw_try_gate(sw_world *world, sw_object *gate);

#endif
