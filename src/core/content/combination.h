/* Which items combine. It is worked out from the data: two combine if what one does tends to set
 * off a reaction of the other. */
#ifndef SW_CONTENT_COMBINATION_H
#define SW_CONTENT_COMBINATION_H

#include "content/kind.h"

/* Either may also be a princess. */
bool sw_kinds_combine(const sw_kind *first, const sw_kind *second);

#endif
