/* Carries out the verbs of content/verb.h. */
#ifndef SW_RULES_EFFECT_H
#define SW_RULES_EFFECT_H

#include "dungeon/world.h"

void sw_apply(sw_world *world, const sw_effect *effect, sw_object *creature);

/* False if the effect could do nothing at all for this creature, and would only be wasted. */
bool sw_is_of_use(const sw_effect *effect, const sw_object *creature);

#endif
