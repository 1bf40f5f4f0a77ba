/* Fire. It burns whoever ends a turn in it. Flammable terrain beside it smoulders for one turn, as
 * a warning, and then catches. */
#ifndef SW_RULES_FIRE_H
#define SW_RULES_FIRE_H

#include "dungeon/world.h"

/* Knocks over terrain that tips, such as a brazier, so that it catches at the end of this turn. */
void sw_tip_over(sw_world *world, const sw_object *creature, sw_object *terrain);

/* The steps of a turn, in this order. Each does nothing to terrain that it does not concern. */
void sw_catch_fire(sw_world *world, sw_object *terrain);
void sw_burn_occupant(sw_world *world, sw_object *terrain);
void sw_spread_fire(sw_world *world, sw_object *terrain);

#endif
