/* Every roll of the rules. Each says whom a high number suits, so that an imagined world can be
 * played with the best or the worst of luck instead of with dice. */
#ifndef SW_RULES_DICE_H
#define SW_RULES_DICE_H

#include "dungeon/world.h"

int sw_roll_for(sw_world *world, const sw_object *creature, sw_range range);
int sw_roll_against(sw_world *world, const sw_object *creature, sw_range range);

#endif
