/* One turn of a monster or a pathfinder. */
#ifndef SW_RULES_MONSTER_H
#define SW_RULES_MONSTER_H

#include "dungeon/world.h"

/* Turns for which a monster follows her after losing sight of her. */
enum { SW_PURSUIT = 8 };

/* After either of these the creature may be gone. */
void sw_monster_act(sw_world *world, sw_object *monster);
void sw_pathfinder_act(sw_world *world, sw_object *pathfinder);

#endif
