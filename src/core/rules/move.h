/* Entering a tile: ask the arbiter, then do what its cells name. */
#ifndef SW_RULES_MOVE_H
#define SW_RULES_MOVE_H

#include "dungeon/arbiter.h"

/* Tries to move a creature onto a tile, and returns whether it got there. Afterwards the creature
 * may be dead and gone, so check its kind before using it again. */
bool sw_enter(sw_world *world, sw_object *creature, sw_point at);

/* Whether she could walk to a tile without a detour, if monsters and furniture stood aside. What
 * moves her or a monster over a gap needs this, so that nobody is ever stranded or caged. */
bool sw_is_within_reach(const sw_world *world, sw_point to);

/* SW_BUMPED was refused, but with an action. */
typedef enum sw_entry_result { SW_BLOCKED, SW_BUMPED, SW_ENTERED } sw_entry_result;

/* The same, by a column other than the one that it walks by. */
sw_entry_result sw_enter_as(sw_world *world, sw_object *creature, sw_point at, sw_column mover);

sw_entry_result sw_push_once(sw_world *world, sw_object *monster, sw_point to);

#endif
