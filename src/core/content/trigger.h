/* The table of triggers: the events on which a princess or what she carries may hang an effect. */
#ifndef SW_CONTENT_TRIGGER_H
#define SW_CONTENT_TRIGGER_H

#include "content/phrase.h"
#include "softwind/event.h"

typedef enum sw_trigger {
    SW_ON_FLINCH,      /* a monster flinched */
    SW_ON_WALL,        /* a monster that was not looking met a wall or furniture */
    SW_ON_COLLISION,   /* it met another monster, which is the subject */
    SW_ON_CORNERED,    /* a monster was cornered */
    SW_ON_WOUND,       /* a monster was hurt, and lived */
    SW_ON_STUN,        /* a monster was stunned */
    SW_ON_SNARE,       /* a monster was caught in a web */
    SW_ON_MISS,        /* a monster's marks struck nothing */
    SW_ON_HURT,        /* a monster hurt her */
    SW_ON_KILL,        /* a kill earned Favour; the place is where it fell */
    SW_ON_DOUBLE_KILL, /* two or more did, in one turn */
    SW_ON_TAKE_OFF,    /* she leapt; the place is where from */
    SW_ON_LANDING,     /* she landed from a leap */
    SW_ON_WAIT,        /* she waited */
    SW_ON_STRIDE,      /* she took a third step in a line */
    SW_ON_TOOL,        /* she used a tool */
    SW_ON_CLEARED,     /* she cleared a room */
    SW_TRIGGERS
} sw_trigger;

/* A set of triggers. */
typedef unsigned sw_triggers;
#define SW_TRIGGER_BIT(trigger) (1U << (trigger))

/* Whom a trigger's effect is done to. */
typedef enum sw_trigger_subject {
    SW_TO_ACTOR,    /* the event's actor, which must be a monster */
    SW_TO_TARGET,   /* its target, which must be a monster */
    SW_TO_ATTACKER, /* its actor, a monster, if its target is her */
    SW_TO_HER,
} sw_trigger_subject;

typedef struct sw_trigger_row {
    sw_phrase description;
    sw_event_type event; /* SW_EVENT_ANY here means any sudden harm */
    sw_trigger_subject subject;
    bool has_direction; /* the event's amount is one, and a push goes on that way */
} sw_trigger_row;

extern const sw_trigger_row sw_trigger_rows[SW_TRIGGERS];

/* NULL-ended, in the order of sw_trigger. */
extern const char *const sw_trigger_names[];

/* Whether this event sets the trigger off. */
bool sw_trigger_matches(sw_trigger trigger, const sw_event *event);

static inline sw_class sw_trigger_class(sw_trigger trigger)
{
    return sw_trigger_rows[trigger].subject == SW_TO_HER ? SW_PLAYER : SW_MONSTER;
}

#endif
