/* Reads [errand] sections, and the keys that name an errand. */
#ifndef SW_CONTENT_READ_ERRAND_H
#define SW_CONTENT_READ_ERRAND_H

#include "content/content.h"

extern const sw_field sw_errand_fields[];

/* An sw_errand_choice, written as an id, "any" or "nothing". */
extern const sw_codec sw_errand_choice_codec;

/* Reports errands that could never be done, and takes the errand from each depth whose keeper was
 * named after it. */
void sw_errands_finish(sw_content *content, sw_reading *reading);

#endif
