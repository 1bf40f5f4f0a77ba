/* Finds data that loads but has no effect. Release 0.1 accepted it, so it cannot be an error. */
#ifndef SW_CONTENT_WARNINGS_H
#define SW_CONTENT_WARNINGS_H

#include "content/kind.h"

/* Adds a warning for each key, trait and verb of `section` that means nothing to `kind`, all of
 * whose sections must have been read. */
void sw_warn_of_ignored(const sw_kind *kind, const sw_section *section, sw_errors *warnings);

#endif
