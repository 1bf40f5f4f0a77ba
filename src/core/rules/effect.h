/* Carries out the verbs of content/verb.h. */
#ifndef SW_RULES_EFFECT_H
#define SW_RULES_EFFECT_H

#include "rules/verb_call.h"

/* A call with the defaults: it acts at the subject's tile, and any push is away from her. */
sw_verb_call sw_call_on(sw_world *world, const sw_kind *source, sw_object *subject);

/* Applies each verb in turn, and stops if the subject is removed. */
void sw_apply_call(sw_verb_call call, const sw_effect *effect);

/* Applies the `effect` of a kind, with the usual call. */
void sw_apply(sw_world *world, const sw_kind *source, sw_object *subject);

/* False if the effect could do nothing at all for her, and would only be wasted. */
bool sw_is_of_use(const sw_world *world, const sw_effect *effect);

#endif
