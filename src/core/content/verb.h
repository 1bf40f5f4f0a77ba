/* Effects are flat lists of verbs from one table. rules/effect.c carries them out. */
#ifndef SW_CONTENT_VERB_H
#define SW_CONTENT_VERB_H

#include "base/random.h"
#include "content/class.h"
#include "content/phrase.h"
#include "content/trigger.h"

typedef enum sw_verb {
    SW_HEAL,             /* adds Health, even past the limit */
    SW_STRENGTHEN,       /* adds Strength */
    SW_QUICKEN,          /* adds Speed */
    SW_POISON,           /* drains Health for some turns */
    SW_WEAKEN,           /* takes Strength until cured */
    SW_SLOW,             /* takes Speed until cured */
    SW_CURE,             /* ends poison, weakness and lethargy */
    SW_TOUGHEN,          /* raises the Health limit */
    SW_RELEASE,          /* releases a pathfinder */
    SW_UNBAR,            /* unbars the way down */
    SW_LOOSE_GALE,       /* brings on the gale */
    SW_SCATTER,          /* pushes nearby monsters away */
    SW_HOOK,             /* drags a monster toward her */
    SW_PROVOKE,          /* makes a monster's ring 1 */
    SW_SWAP,             /* she and a monster change places */
    SW_HASTEN,           /* moves the spikes in sight on a turn */
    SW_SET_DOWN,         /* puts a thing beside the subject */
    SW_HEM,              /* puts things wherever a monster could back away to */
    SW_WORK,             /* pulls a lever */
    SW_HUSH,             /* restarts the counts in sight */
    SW_CHARGE,           /* the monster runs along its marks */
    SW_STEAL,            /* it takes the nearest loot, or leaves with it */
    SW_MEDDLE,           /* it pulls the nearest lever */
    SW_REEL,             /* it drags whoever is on its marks toward it */
    SW_DRUM,             /* it sets the other counts in sight to 1 */
    SW_TIGHTEN,          /* its ring shrinks by one */
    SW_BUILD,            /* it puts a thing on each empty mark */
    SW_PERISH,           /* it dies */
    SW_SUMMON,           /* it calls another monster */
    SW_HARM,             /* takes Health from a monster */
    SW_PUSH,             /* pushes a monster some tiles, and hurts it if it is stopped short */
    SW_STARTLE,          /* makes a monster flinch */
    SW_STUN,             /* costs a monster its next move */
    SW_RUSH,             /* makes a monster's count run out */
    SW_DISARM,           /* withdraws a monster's marks, and restarts its count */
    SW_REVERSE,          /* makes a monster circle the other way */
    SW_LEAVE,            /* puts a thing at the place, as the turn ends */
    SW_MEND,             /* adds Health, up to the limit */
    SW_REGAIN_LEAP,      /* gives her a leap back */
    SW_REFILL,           /* gives a use back to her most used tool */
    SW_RECHARGE,         /* gives a use back to the tool whose effect this is */
    SW_EARN,             /* gives her Favour */
    SW_RESTOCK,          /* changes the dressmaker's offers */
    SW_ADD_TOOL_SLOT,    /* lets her carry one more tool */
    SW_ADD_REGALIA_SLOT, /* lets her wear one more piece of regalia */
    SW_REPEL,            /* the monster blows whoever is on its marks away from it */
    SW_VERBS
} sw_verb;

typedef enum sw_parameter { SW_TAKES_NOTHING, SW_TAKES_AMOUNT, SW_TAKES_KIND } sw_parameter;

typedef struct sw_verb_row {
    const char *name;
    sw_phrase description;
    sw_class subject; /* what it acts on; SW_PLAYER here also allows a monster */
    sw_parameter parameter;
    unsigned kinds; /* the classes from which it takes a kind */
    bool ails;      /* it is bad for its subject */
    bool of_body;   /* it changes nothing but its subject's body */
    bool moves_her;
    bool moves_monsters; /* and never her, so that it may follow a trigger */
    sw_triggers causes;  /* those that it tends to set off, from which combinations are found */
} sw_verb_row;

extern const sw_verb_row sw_verb_rows[SW_VERBS];

/* Whom a verb is done to. The last two are those in her sight round the subject, and not the
 * subject itself. */
typedef enum sw_reach {
    SW_ON_SUBJECT,
    SW_ON_MONSTERS, /* those that are neither her allies nor at peace */
    SW_ON_ALLIES,   /* the monsters on the subject's own side */
} sw_reach;

/* A verb with its parameter. */
typedef struct sw_effect_step {
    sw_verb verb;
    sw_range amount;
    const sw_kind *kind;
    sw_reach reach;
    int within; /* how far it reaches, unless it is done to the subject */
} sw_effect_step;

enum { SW_MAX_EFFECT_STEPS = 4 };

typedef struct sw_effect {
    const sw_effect_step *steps; /* NULL if there are none */
    int count;
} sw_effect;

/* An effect that is hung on a trigger. */
typedef struct sw_reaction {
    sw_trigger trigger;
    sw_effect effect;
} sw_reaction;

enum { SW_MAX_REACTIONS = 4 };

typedef struct sw_reactions {
    const sw_reaction *items;
    int count;
} sw_reactions;

/* Whether the verb can be done to an object of this class. */
bool sw_verb_suits(sw_verb verb, sw_class subject);

/* What an item's effect is done to: SW_PLAYER, or the class that it must be aimed at. */
sw_class sw_effect_subject(const sw_effect *effect);

bool sw_effect_has(const sw_effect *effect, sw_verb verb);
bool sw_effect_ails(const sw_effect *effect);
bool sw_effect_is_of_body(const sw_effect *effect);

#endif
