/* Terrain that turns into other terrain, as a rug into fire and fire into ash. */
#ifndef SW_RULES_TERRAIN_CHANGE_H
#define SW_RULES_TERRAIN_CHANGE_H

#include "dungeon/world.h"

/* The object becomes what its kind's `becomes` names, with any timer running; or it is removed, if
 * that is nothing or it is not terrain. */
void sw_use_up(sw_world *world, sw_object *object);

#endif
