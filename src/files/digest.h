/* A digest of what she sees, by which a journal knows that a command had the same result. */
#ifndef SW_FILES_DIGEST_H
#define SW_FILES_DIGEST_H

#include "softwind/view.h"

/* It is part of the journal's format, as softwind-saves(5) defines it. So it takes in only numbers
 * and promised names: no wording, no enum's value, and not the order in which things are listed. */
uint32_t sw_view_digest(const sw_view *view);

#endif
