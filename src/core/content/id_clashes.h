/* A mod written for release 0.1 may have a kind whose id has since been built in. The mod keeps the
 * id, and the built-in kind takes another. */
#ifndef SW_CONTENT_ID_CLASHES_H
#define SW_CONTENT_ID_CLASHES_H

#include "content/content.h"

/* Gives a spare id to each kind that release 0.1 lacked. Only the built-in files have been read. */
void sw_give_spare_ids(sw_content *content);

/* Moves a built-in kind to its spare id if this file of a mod claims the usual one, by giving it a
 * glyph, as any new kind needs, or by renaming it. No mod has been declared yet. */
void sw_yield_claimed_ids(sw_content *content, const sw_records *file);

#endif
