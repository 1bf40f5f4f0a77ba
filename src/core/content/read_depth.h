/* The keys of a depth. */
#ifndef SW_CONTENT_READ_DEPTH_H
#define SW_CONTENT_READ_DEPTH_H

#include "base/fields.h"
#include "content/depth.h"

extern const sw_field sw_depth_fields[];

/* A const sw_named_look *, by its id. The reading's context is the content. */
extern const sw_codec sw_look_codec;

/* Reports any required key that is missing. */
void sw_depth_finish(const sw_depth *depth, sw_reading *reading);

#endif
