/* Which tiles each sort of terrain acts on, and when. Asking changes nothing; the rules that act
 * are listed in rules/terrain_turn.c. */
#ifndef SW_DUNGEON_TERRAIN_H
#define SW_DUNGEON_TERRAIN_H

#include "dungeon/arbiter.h"

/* Draughts and turntables act once in this many turns. It is the spikes' period, so that the router
 * needs only one clock. */
enum { SW_BEAT = SW_SPIKE_PERIOD };

static inline bool sw_terrain_has(const sw_object *object, sw_trait trait)
{
    return sw_is(object, SW_TERRAIN) && sw_kind_has(object->kind, trait);
}

/* Whether it is a rope that has yet to be pulled. */
static inline bool sw_is_taut_rope(const sw_object *object)
{
    return sw_terrain_has(object, SW_RELEASES) && object->state == SW_RESTING;
}

/* Whether it hangs overhead and has been released, and so is about to fall. */
static inline bool sw_is_swaying(const sw_object *terrain)
{
    return terrain->state == SW_PRIMED && sw_kind_has(terrain->kind, SW_HANGS);
}

/* Whether it is about to catch fire. */
static inline bool sw_is_smouldering(const sw_object *terrain)
{
    return terrain->state == SW_PRIMED && !sw_kind_has(terrain->kind, SW_HANGS);
}

/* Whether it is a plate that turns into something else, such as a pit, once it has been trodden. */
static inline bool sw_is_weak_floor(const sw_object *object)
{
    return sw_is(object, SW_PLATE) && object->kind->leaves;
}

/* The uppermost terrain on a tile that has the trait, or NULL. */
sw_object *sw_terrain_at(const sw_world *world, sw_point at, sw_trait trait);

/* Whether a tile is `centre` or one of the eight round it. */
bool sw_is_in_3x3(sw_point centre, sw_point at);

/* Whether the creature touches the ground, as a flyer does not. */
bool sw_touches_ground(const sw_world *world, const sw_object *creature);

/* Whether two terrains share a circuit or, if neither has one, a room. */
bool sw_are_joined(const sw_world *world, const sw_object *a, const sw_object *b);

/* Whether treading on the object would release something that hangs over that very tile. */
bool sw_is_rope_under_its_load(const sw_world *world, const sw_object *object);

bool sw_is_vent(const sw_object *object);
bool sw_is_turntable(const sw_object *object);
bool sw_keeps_beat(const sw_object *object);

/* Whether the object, which is at `at`, is a vent in the same room as `her`. Such a vent blows even
 * out of her light, since she knows of it and of its row. */
bool sw_is_vent_in_room(const sw_plan *plan, const sw_object *object, sw_point at, sw_point her);

/* How many more turns must end after `turn` for its beat to fall: from 1 to SW_BEAT. */
int sw_turns_to_beat(const sw_object *terrain, int turn);

/* How many tiles a vent blows along, counting its own. A wall, a shut door or furniture ends the
 * row. */
int sw_draught_length(const sw_world *world, const sw_object *vent);

/* Where a quarter turn clockwise about `hub` takes a tile next to it. False if a wall is in the
 * way. */
bool sw_turned_tile(const sw_world *world, sw_point hub, sw_point from, sw_point *to);

bool sw_is_chute(const sw_object *object);

/* The chute on a tile, or NULL. One under a hazard does nothing, so that a move never meets two
 * hazards. */
sw_object *sw_chute_at(const sw_world *world, sw_point at);

/* The next chute that is joined to this one, in order of age and round again; or NULL. */
sw_object *sw_chute_exit(const sw_world *world, const sw_object *chute);

/* Whether it can make a step or a wait end anywhere but on the tile chosen, beats aside. */
bool sw_diverts(const sw_object *object);

/* The most that it will burn whoever ends the coming turn on it, or 0. */
int sw_coming_burn(const sw_object *object);

/* The same for all that is on a tile. */
int sw_burn_at(const sw_world *world, sw_point at);

#endif
