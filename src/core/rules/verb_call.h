/* What the function for a verb is given. */
#ifndef SW_RULES_VERB_CALL_H
#define SW_RULES_VERB_CALL_H

#include "dungeon/world.h"

typedef struct sw_verb_call {
    sw_world *world;
    sw_object *subject; /* whoever took, used or suffered the effect, or its target */
    int amount;
    const sw_kind *kind;
    bool from_death;       /* a monster's death caused it, and not an item */
    const sw_kind *source; /* the item or creature whose effect it is */
    sw_point at;      /* the place of the effect: its subject's, unless a trigger gave another */
    sw_direction way; /* in which a push would send the subject */
} sw_verb_call;

/* Publishes what the call's source does to its subject. */
static inline void sw_publish_call(sw_verb_call call, sw_event_type type, int amount)
{
    sw_bus_publish(call.world->bus, (sw_event){type,
                                               {.kind = call.source},
                                               sw_party_of(call.subject),
                                               sw_where(call.world, call.subject),
                                               .amount = amount});
}

#endif
