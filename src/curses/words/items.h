/* What an item does, and how an improved one differs, in words. */
#ifndef SW_WORDS_ITEMS_H
#define SW_WORDS_ITEMS_H

#include "softwind/view.h"

/* "Regalia", "A tool with 2 uses on each level", or "" if it takes no slot. */
sw_description sw_describe_slot(const sw_kind *kind);

/* What `improved` replaces, any change in its uses, and the rules that it had or else those that
 * it gains. It must be an improved form. */
sw_description sw_describe_improvement(const sw_view *view, const sw_kind *improved);

#endif
