/* Carries out the verbs of content/verb.h. */
#ifndef SW_RULES_EFFECT_H
#define SW_RULES_EFFECT_H

#include "dungeon/world.h"

/* Applies each verb in turn, and stops if the subject is removed. */
void sw_apply(sw_world *world, const sw_effect *effect, sw_object *subject);

/* Applies a monster's at-death effect to her. */
void sw_apply_death_effect(sw_world *world, const sw_effect *effect);

/* False if the effect could do nothing at all for her, and would only be wasted. */
bool sw_is_of_use(const sw_world *world, const sw_effect *effect);

#endif
