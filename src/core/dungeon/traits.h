/* A creature's effective traits: those of its kind, plus those from her regalia and her room's
 * decree. */
#ifndef SW_DUNGEON_TRAITS_H
#define SW_DUNGEON_TRAITS_H

#include "dungeon/world.h"

/* The one query for traits. The player has her own and her regalia's. Monsters and spikes have
 * their own, any title's, and those that she, her regalia and the decree impose; but nothing is
 * imposed on an errand's creatures, so that it can always be done. */
static inline bool sw_has(const sw_world *world, const sw_object *object, sw_trait trait)
{
    sw_traits traits = object->kind->traits;
    if (object->title)
        traits = sw_traits_union(traits, object->title->traits);
    if (sw_is(object, SW_PLAYER))
        traits = sw_traits_union(traits, world->now.worn);
    else if ((sw_is(object, SW_MONSTER) && !object->kind->gait) || sw_is(object, SW_SPIKES))
        traits = sw_traits_union(traits, world->now.imposed);
    return sw_traits_include(traits, trait) && sw_trait_suits(trait, object->kind->class_);
}

/* Recomputes the worn and imposed traits. Call it only between turns: the forecast cannot allow for
 * traits that change in the middle of one. */
void sw_refresh_traits(sw_world *world);

/* The decree of the room that she is in, or NULL. */
const sw_kind *sw_decree_here(const sw_world *world);

/* Whether it is a monster that is neither her ally nor at peace. */
bool sw_is_hostile(const sw_world *world, const sw_object *object);

/* What a monster's marks do on this level. */
sw_range sw_mark_damage(const sw_world *world, const sw_kind *kind);

/* The distance that a monster tries to keep from her. */
int sw_ring(const sw_world *world, const sw_object *monster);

/* How many leaps she can hold, and how many she has. */
int sw_leap_limit(const sw_world *world);
int sw_leaps_left(const sw_world *world);

#endif
