/* Effects are flat lists of verbs from one table. rules/effect.c carries them out. */
#ifndef SW_CONTENT_VERB_H
#define SW_CONTENT_VERB_H

#include "base/fields.h"
#include "content/phrase.h"
#include "softwind/content.h"

typedef enum sw_verb {
    SW_HEAL,
    SW_STRENGTHEN,
    SW_QUICKEN,
    SW_POISON,
    SW_WEAKEN,
    SW_SLOW,
    SW_CURE,
    SW_TOUGHEN,
    SW_RELEASE,
    SW_UNBAR,
    SW_LOOSE_GALE,
    SW_SCATTER,
    SW_HOOK,
    SW_PROVOKE,
    SW_SWAP,
    SW_HASTEN,
    SW_SET_DOWN,
    SW_HEM,
    SW_WORK,
    SW_HUSH,
    SW_CHARGE,
    SW_STEAL,
    SW_MEDDLE,
    SW_REEL,
    SW_DRUM,
    SW_TIGHTEN,
    SW_BUILD,
    SW_PERISH,
    SW_SUMMON,
    SW_VERBS
} sw_verb;

/* A verb with its parameter. */
typedef struct sw_effect_step {
    sw_verb verb;
    sw_range amount;
    const sw_kind *kind;
} sw_effect_step;

enum { SW_MAX_EFFECT_STEPS = 4 };

typedef struct sw_effect {
    sw_effect_step steps[SW_MAX_EFFECT_STEPS];
    int count;
} sw_effect;

/* An sw_effect, written as "heal 4 to 10, cure". The reading's context is the content. */
extern const sw_codec sw_effect_codec;

const char *sw_verb_name(sw_verb verb);
sw_phrase sw_verb_description(sw_verb verb);

/* Whether the verb can be done to an object of this class. */
bool sw_verb_suits(sw_verb verb, sw_class subject);

/* What an item's effect is done to: SW_PLAYER, or the class that it must be aimed at. */
sw_class sw_effect_subject(const sw_effect *effect);

bool sw_effect_has(const sw_effect *effect, sw_verb verb);

#endif
