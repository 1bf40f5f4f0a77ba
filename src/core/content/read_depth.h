/* The keys of a depth and of a wing. */
#ifndef SW_CONTENT_READ_DEPTH_H
#define SW_CONTENT_READ_DEPTH_H

#include "content/content.h"

extern const sw_field sw_depth_fields[];
extern const sw_field sw_dungeon_fields[];
extern const sw_field sw_wing_fields[];

extern const sw_place sw_default_place;

/* A const sw_named_look *, by its id. The reading's context is the content. */
extern const sw_codec sw_look_codec;

/* Call once every file is read. It settles how many depths there are and the place of each, and
 * reports any that is missing or incomplete. */
void sw_depths_finish(sw_content *content, sw_reading *reading);

#endif
