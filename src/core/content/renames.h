/* How saves name kinds, and the renames that let an old save load after a kind is renamed or
 * removed. */
#ifndef SW_CONTENT_RENAMES_H
#define SW_CONTENT_RENAMES_H

#include "base/fields.h"
#include "softwind/content.h"

/* Reads a [renames] section into the content, all of whose kinds must have been declared. */
void sw_read_renames(sw_content *content, const sw_section *section, sw_reading *reading);

/* A const sw_kind *, written as "monster death-fly". One that has been removed reads as NULL. The
 * reading's context is the content. */
extern const sw_codec sw_saved_kind_codec;

#endif
