/* Sentences with blanks, such as "{the actor} hits you for {amount}." */
#ifndef SW_CONTENT_SENTENCE_H
#define SW_CONTENT_SENTENCE_H

#include "base/fields.h"
#include "softwind/view.h"

enum { SW_SENTENCE_SIZE = 400 };

/* The values for the blanks. A missing one is written as nothing, and counts as singular. */
typedef struct sw_blanks {
    const sw_kind *actor, *target;
    int amount, most;
    const char *text;
    const sw_kind *subject; /* the thing that is being described */
} sw_blanks;

typedef struct sw_sentence {
    const char *pattern; /* NULL or "" says nothing */
    sw_tone tone;
} sw_sentence;

/* An sw_sentence, written as "PATTERN" or "TONE: PATTERN". */
extern const sw_codec sw_sentence_codec;

void sw_fill(sw_text *out, const char *pattern, sw_blanks blanks);

/* As sw_fill, and capitalises the first letter. */
void sw_fill_sentence(sw_text *out, const char *pattern, sw_blanks blanks);

#endif
