/* What the function for a verb is given. */
#ifndef SW_RULES_VERB_CALL_H
#define SW_RULES_VERB_CALL_H

#include "dungeon/world.h"

typedef struct sw_verb_call {
    sw_world *world;
    sw_object *subject; /* whoever took, used or suffered the effect, or its target */
    int amount;
    const sw_kind *kind;
    bool from_death; /* a monster's death caused it, and not an item */
} sw_verb_call;

#endif
