/* Edicts: harder rules for a whole run. A run under N of them is under the first N in the data. */
#ifndef SOFTWIND_EDICTS_H
#define SOFTWIND_EDICTS_H

#include "softwind/content.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct sw_edict_words {
    const char *id; /* NULL after the last */
    const char *name;
    const char *says; /* its rule, in a sentence */
} sw_edict_words;

/* How many the data defines. */
int sw_content_edicts(const sw_content *content);

/* By index from 0. The strings last as long as the content. */
sw_edict_words sw_content_edict(const sw_content *content, int index);

#ifdef __cplusplus
}
#endif

#endif
