/* The blind flinch, and what a monster may back into. */
#ifndef SW_RULES_FLINCH_H
#define SW_RULES_FLINCH_H

#include "dungeon/world.h"

/* If she has just stepped toward the monster, tries the tile straight along her step. Returns
 * whether that was its move, after which it may be gone. */
bool sw_flinch_blindly(sw_world *world, sw_object *monster);

void sw_fall(sw_world *world, sw_object *monster, sw_object *pit);
void sw_break(sw_world *world, sw_object *monster, sw_object *decor);
void sw_shove(sw_world *world, sw_object *monster, sw_object *other);

#endif
