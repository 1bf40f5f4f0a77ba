/* The keys of a depth and of a wing. */
#ifndef SW_CONTENT_READ_DEPTH_H
#define SW_CONTENT_READ_DEPTH_H

#include "content/content.h"

extern const sw_field sw_depth_fields[];
extern const sw_field sw_wing_fields[];

extern const sw_place sw_default_place;

/* A const sw_named_look *, by its id. The reading's context is the content. */
extern const sw_codec sw_look_codec;

/* Makes the depth's place from its wing's and its own keys, and reports any required key that is
 * missing. Every wing must have been read. */
void sw_depth_finish(sw_depth *depth, const sw_content *content, sw_reading *reading);

#endif
