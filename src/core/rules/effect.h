/* Carries out the verbs of content/verb.h. */
#ifndef SW_RULES_EFFECT_H
#define SW_RULES_EFFECT_H

#include "dungeon/world.h"

/* One verb being done. The subject is whoever took, used or suffered the effect, or its target. */
typedef struct sw_verb_call {
    sw_world *world;
    sw_object *subject;
    int amount;
    const sw_kind *kind;
    bool from_death; /* a monster's death did it, and not a mere item */
} sw_verb_call;

/* It stops if the subject goes. */
void sw_apply(sw_world *world, const sw_effect *effect, sw_object *subject);

/* Applies to her what a monster's death lets loose. */
void sw_apply_death_effect(sw_world *world, const sw_effect *effect);

/* False if the effect could do nothing at all for her, and would only be wasted. */
bool sw_is_of_use(const sw_world *world, const sw_effect *effect);

#endif
