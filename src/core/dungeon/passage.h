/* What happens when a creature enters a tile. Steps, leaps, pushes, swaps, paths, the router, the
 * level proof and the forecast all ask here. Asking changes nothing; rules/move.c makes the
 * move. */
#ifndef SW_DUNGEON_PASSAGE_H
#define SW_DUNGEON_PASSAGE_H

#include "dungeon/arbiter.h"

/* For a wait, and for a creature that is set down and so does not slide. */
#define SW_NO_DIRECTION ((sw_direction)SW_DIRECTIONS)

/* Whether a path search should ignore a resident that would refuse a mover in this column. */
typedef bool sw_overlook(const sw_world *world, const sw_object *resident, sw_column column);

typedef struct sw_mover {
    const sw_object *creature; /* it never blocks itself, so a search may start it anywhere */
    sw_column column;
    sw_overlook *overlooks; /* or NULL */
} sw_mover;

typedef enum sw_entry_result {
    SW_BLOCKED,
    SW_BUMPED, /* refused, but with an action */
    SW_ENTERED,
} sw_entry_result;

/* The tiles crossed lie in a line from `first`. If it goes down a chute, `landing` is one more. */
typedef struct sw_passage {
    sw_entry_result result;
    sw_point first;
    sw_direction direction;
    int length;          /* 0 unless it entered, and over 1 if it slid */
    bool slides;         /* it cannot stop on the first tile, unless the next refuses it */
    bool by_chute;       /* it comes out of another chute, at `landing` */
    sw_point landing;    /* if it entered */
    sw_object *obstacle; /* the resident that refused it or ended its slide, or NULL */
    bool unseen;         /* the answer depends on a tile that sw_is_unseen */
} sw_passage;

sw_passage sw_ask_entry(const sw_world *world, sw_mover mover, sw_point tile,
                        sw_direction direction);

/* The tiles that a passage enters, by index from 0 to below its length. */
sw_point sw_passage_tile(const sw_passage *passage, int index);

/* The flowing terrain on a tile that would carry the creature, or NULL. */
sw_object *sw_current_under(const sw_world *world, const sw_object *creature, sw_point at);

/* A whole turn's movement: a step or a wait, and then any current. */
typedef struct sw_walk {
    sw_passage step, drift;
    int length; /* of both together */
    sw_point end;
    bool possible; /* the step enters, or it is a wait */
    bool
        hits_unwanted_tile; /* it goes where the creature would not choose to, such as into a pit */
    bool on_current;        /* the step ends on one, whether or not it can carry the creature */
    bool unseen;
} sw_walk;

/* `to` is a tile next to `from`, or `from` itself for a wait. */
sw_walk sw_ask_walk(const sw_world *world, sw_mover mover, sw_point from, sw_point to);

/* The tiles that a walk enters, by index from 0 to below its length. */
sw_point sw_walk_tile(const sw_walk *walk, int index);

/* Whether only monsters and furniture lie on the direct way from her to a tile. Swaps and vaults
 * check this, so that they never cross a wall, pit or railing. */
bool sw_is_within_reach(const sw_world *world, sw_point to);

static inline sw_mover sw_walker(const sw_world *world, const sw_object *creature)
{
    return (sw_mover){creature, sw_walking_column(world, creature), NULL};
}

/* For a creature that flinches, slides or is moved by something else. */
static inline sw_mover sw_blind_mover(const sw_world *world, const sw_object *creature)
{
    return (sw_mover){creature, sw_blind_column(world, creature), NULL};
}

#endif
