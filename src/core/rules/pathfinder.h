/* The pathfinder: a creature that shows her the way down by walking there. */
#ifndef SW_RULES_PATHFINDER_H
#define SW_RULES_PATHFINDER_H

#include "dungeon/world.h"

/* Takes one step. It is removed if it has none to take. */
void sw_pathfinder_act(sw_world *world, sw_object *pathfinder);

#endif
