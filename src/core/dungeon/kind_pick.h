/* Picks a kind at random, for a new level or for what is offered to her. */
#ifndef SW_DUNGEON_KIND_PICK_H
#define SW_DUNGEON_KIND_PICK_H

#include "dungeon/world.h"

typedef bool sw_kind_test(const sw_kind *kind, const void *context);

/* Picks by weight, among the kinds of the world's depth that pass the test. NULL if none does. */
const sw_kind *sw_pick_kind(const sw_world *world, sw_random *random, sw_kind_test *test,
                            const void *context);

#endif
