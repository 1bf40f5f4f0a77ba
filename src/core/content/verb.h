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
    SW_RELEASE,
    SW_VERBS
} sw_verb;

/* A verb with its parameter. */
typedef struct sw_deed {
    sw_verb verb;
    sw_range amount;
    const sw_kind *kind;
} sw_deed;

enum { SW_MAX_DEEDS = 4 };

typedef struct sw_effect {
    sw_deed deeds[SW_MAX_DEEDS];
    int count;
} sw_effect;

/* An sw_effect, written as "heal 4 to 10, cure". The reading's context is the content. */
extern const sw_codec sw_effect_codec;

sw_phrase sw_verb_description(sw_verb verb);

#endif
