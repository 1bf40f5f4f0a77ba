/* Stakes: the allies, decor, loot and fleeing monsters that can be lost during a fight. Those that
 * are kept earn Favour. */
#ifndef SW_RULES_STAKES_H
#define SW_RULES_STAKES_H

#include "dungeon/world.h"

/* The fight that a monster or stake belongs to, or NULL. */
sw_fight *sw_fight_of(const sw_world *world, const sw_object *object);

bool sw_is_at_stake(const sw_world *world, const sw_object *object);

/* Call it just before an object breaks, burns, swoons or escapes. It ignores what is not at
 * stake. */
void sw_lose_stake(sw_world *world, sw_object *object);

#endif
