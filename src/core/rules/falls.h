/* Monsters that only one kind of thing can hurt, such as the officers of state. The Health of one
 * is the number of falls that it has left. */
#ifndef SW_RULES_FALLS_H
#define SW_RULES_FALLS_H

#include "dungeon/world.h"

/* `how` is the harm that `by` would do to any other monster. It costs this one a fall if `by` is of
 * the right kind, at most once a turn, and otherwise nothing. At 0 Health the caller brings it
 * down. */
void sw_take_fall(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim);

/* For one at 0 Health. If another kind follows it, it becomes that and this returns true. */
bool sw_begin_next_dance(sw_world *world, sw_party by, sw_object *victim);

#endif
