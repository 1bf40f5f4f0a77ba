/* Reads the values that may name a kind. For each, the reading's context is the content. */
#ifndef SW_CONTENT_KIND_CODECS_H
#define SW_CONTENT_KIND_CODECS_H

#include "base/fields.h"

/* A const sw_kind * from the classes in the field's `high`, or NULL for "nothing". */
extern const sw_codec sw_kind_codec;

/* An sw_effect, written as "heal 4 to 10, cure". */
extern const sw_codec sw_effect_codec;

/* An sw_reactions, with a line such as "wall: harm 1, stun" for each, or "nothing". */
extern const sw_codec sw_reactions_codec;

/* An sw_spawn_list, with a line such as "pit pit 1 to 2" for each item, or "nothing". */
extern const sw_codec sw_spawn_list_codec;

#endif
