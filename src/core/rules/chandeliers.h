/* Terrain that hangs overhead, and the ropes that let it fall. */
#ifndef SW_RULES_CHANDELIERS_H
#define SW_RULES_CHANDELIERS_H

#include "dungeon/world.h"

/* If the terrain is a rope that has not been pulled, releases all that is joined to it. */
void sw_pull_rope(sw_world *world, const sw_object *creature, sw_object *terrain);

/* If the terrain hangs and has been released, it falls on its own tile and the eight round it. Over
 * her, it waits until she has seen it sway. */
void sw_drop_chandelier(sw_world *world, sw_object *terrain);

#endif
