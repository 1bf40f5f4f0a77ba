/* Which members of an object the player may know. The others must stay out of the view. */
#ifndef SW_PLAYER_APPEARANCE_H
#define SW_PLAYER_APPEARANCE_H

#include "dungeon/world.h"

/* A copy of only those members that she may know. Nothing in it tells a mimic from a chest, or
 * cursed decor from harmless, unless she has the means to. */
sw_object sw_known_part_of(const sw_world *world, const sw_object *real, bool developer);

/* Converts such a copy to the public sw_thing. */
sw_thing sw_appearance(const sw_world *world, const sw_object *known, sw_point at);

#endif
