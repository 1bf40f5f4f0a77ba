/* The state and helpers that the stages of populate.c share. A generated level is far below the
 * limit on objects, so sw_spawn cannot fail in them. */
#ifndef SW_LEVELS_POPULATOR_H
#define SW_LEVELS_POPULATOR_H

#include "dungeon/kind_pick.h"
#include "levels/itinerary.h"
#include "levels/layout.h"
#include "levels/tile_search.h"

enum { SW_MAX_CROWD = 6 };

typedef struct sw_crowd {
    const sw_kind *kinds[SW_MAX_CROWD];
    int count;
    bool easy; /* it has the lowest budget, and no decree or title */
} sw_crowd;

typedef struct sw_populator {
    sw_world *world;
    sw_builder *builder;
    sw_destination to;
    const sw_depth *depth; /* the settings for that destination */
    sw_random *random;
    sw_layout layout;
    int fights;                     /* how many rooms are to have monsters, besides the keeper's */
    int keeper_room;                /* if there is a keeper */
    sw_point guarded_way;           /* the way down with the risk, or the only one */
    int piece_room;                 /* or 0 */
    int piece;                      /* the one for that room */
    const char *piece_announcement; /* its room's announcement */
    sw_crowd crowds[SW_MAX_ROOMS];
    sw_circuit spike_circuits[SW_MAX_ROOMS], gate_circuits[SW_MAX_ROOMS];
} sw_populator;

/* Picks any kind of a class but treasure and stakes, as sw_pick_kind does. */
const sw_kind *sw_pick_of(const sw_populator *s, sw_class class_);

/* Picks a treasure that is not `other`. */
const sw_kind *sw_pick_treasure(const sw_populator *s, const sw_kind *other);

/* Each picks a random room, never the set piece's or an arena. The second also leaves out the
 * starting room, which is kept free of danger. */
int sw_any_room(const sw_populator *s);
int sw_any_room_but_first(const sw_populator *s);

/* The same, from `first` to `last`. There must be one there besides those. */
int sw_any_room_between(const sw_populator *s, int first, int last);

/* These return NULL if the kind is NULL or there is no place for it. */
sw_object *sw_add_anywhere(const sw_populator *s, const sw_kind *kind, sw_rect area);
sw_object *sw_add_furniture(const sw_populator *s, const sw_kind *kind, int room);

/* The threshold by which she will leave a room, or in the last room a way down. */
sw_point sw_room_exit(const sw_populator *s, int room);

/* Adds an item or furniture near there, so that fetching it after the fight is a short walk. NULL
 * if the kind is NULL or there is no place for it. */
sw_object *sw_add_near_exit(const sw_populator *s, const sw_kind *kind, int room);

static inline sw_rect sw_area_of(const sw_populator *s, int room)
{
    return s->world->plan->rooms[room].area;
}

static inline bool sw_is_arena(const sw_populator *s, int room)
{
    return s->depth->arena && room == s->keeper_room;
}

static inline const sw_kind *sw_usual(const sw_populator *s, sw_class class_)
{
    return sw_usual_kind(s->world->content, class_);
}

static inline const sw_kind *sw_spikes_here(const sw_populator *s)
{
    return s->depth->place.spikes ? s->depth->place.spikes : sw_usual(s, SW_SPIKES);
}

/* An errand that is drawn in a shape of its own gets no random furniture, traps or strewing. */
static inline bool sw_is_drawn_errand_room(const sw_populator *s, int room)
{
    return sw_is_herding_errand(s->depth->errand.kind) && room == s->keeper_room &&
           s->depth->errand.kind->shapes.count;
}

static inline bool sw_roll_percent(const sw_populator *s, int percent)
{
    return sw_roll(s->random, 1, 100) <= percent;
}

#endif
