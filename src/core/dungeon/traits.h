/* What a creature is like here and now: its kind, as changed by her regalia and her room's decree.
 */
#ifndef SW_DUNGEON_TRAITS_H
#define SW_DUNGEON_TRAITS_H

#include "dungeon/world.h"

static inline bool sw_has(const sw_world *world, const sw_object *object, sw_trait trait)
{
    return sw_among(
        object->kind->traits |
            (sw_is(object, SW_PLAYER) ? world->now.worn : world->now.imposed | world->now.decreed),
        trait);
}

/* Call it whenever the pack has changed. */
void sw_dress(sw_world *world);

/* Call it between turns. A decree never starts in the middle of one, since the forecast could not
 * have known of it. */
void sw_heed_decree(sw_world *world);

/* Of the room that she is in, or NULL. */
const sw_kind *sw_decree_here(const sw_world *world);

/* The distance that a monster holds. */
int sw_ring(const sw_world *world, const sw_object *monster);

int sw_leaps_left(const sw_world *world);

#endif
