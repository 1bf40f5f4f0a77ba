/* Reads and checks the floors of a keeper's arena. */
#ifndef SW_CONTENT_READ_ARENA_H
#define SW_CONTENT_READ_ARENA_H

#include "content/kind.h"

/* An sw_floors, written as shapes' ids with commas between, or "nothing". The reading's context is
 * the content. */
extern const sw_codec sw_floors_codec;

/* A const sw_kind *, written as a class and an id, or NULL for "nothing". */
extern const sw_codec sw_felled_by_codec;

/* Reports floors that cannot replace one another in a room, and other keys that do not agree. Call
 * it once the shapes have been checked. */
void sw_check_arena(const sw_kind *kind, sw_reading *reading);

#endif
