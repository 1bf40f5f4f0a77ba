/* Puts effects, reactions and worn traits into words. The words come from the same data that the
 * rules read, so they cannot disagree. */
#ifndef SW_CONTENT_RULES_TEXT_H
#define SW_CONTENT_RULES_TEXT_H

#include "content/content.h"

/* Each adds sentences to `out`, with a space before any that is not its first. */
void sw_write_effect_text(sw_text *out, const sw_content *content, const sw_effect *effect);

/* All that an item does, or how a princess differs from the first. */
void sw_write_rules_text(sw_text *out, const sw_content *content, const sw_kind *kind);

#endif
