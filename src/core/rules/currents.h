/* Terrain that flows. */
#ifndef SW_RULES_CURRENTS_H
#define SW_RULES_CURRENTS_H

#include "dungeon/world.h"

/* Carries whoever is on this terrain one tile, unless something has carried them already this
 * turn. */
void sw_carry_downstream(sw_world *world, sw_object *terrain);

#endif
