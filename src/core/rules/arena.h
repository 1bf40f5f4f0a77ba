/* The room that was built for a keeper. It has a floor for each fall, and whatever is used up or
 * killed there is replaced, so that the fight cannot be spoilt. */
#ifndef SW_RULES_ARENA_H
#define SW_RULES_ARENA_H

#include "dungeon/world.h"

/* Adds to the keeper's room whatever its current floor draws and the room lacks. */
void sw_lay_arena(sw_world *world, const sw_object *keeper);

/* The monsters that a keeper in its arena has there will leave as the turn ends. */
void sw_dismiss_retinue(sw_world *world, const sw_object *keeper);

/* A phase of the turn, which comes after all that can hurt her. It changes the floor after a fall,
 * and otherwise replaces what is missing. */
void sw_maintain_arenas(sw_world *world);

#endif
