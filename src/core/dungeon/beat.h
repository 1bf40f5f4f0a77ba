/* Where draughts and turntables would take a creature on each turn of the beat, for the router and
 * the level proof. Asking changes nothing. */
#ifndef SW_DUNGEON_BEAT_H
#define SW_DUNGEON_BEAT_H

#include "dungeon/passage.h"
#include "dungeon/terrain.h"

/* How many tiles a draught pushes in a gale. */
enum { SW_STRONGEST_DRAUGHT = 3 };

/* For each tile, and each remainder of the turn's number as it starts, the slot of the vent or hub
 * that acts there at its end; or SW_NOBODY. */
typedef struct sw_beats {
    int16_t sources[SW_GRID_SIZE][SW_BEAT];
} sw_beats;

/* False, with `beats` not filled in, if nothing in the world keeps the beat. */
bool sw_find_beats(sw_beats *beats, const sw_world *world);

/* The pushes of a draught, or the one move of a turntable. */
typedef struct sw_ride {
    const sw_object *source; /* or NULL */
    int count;
    sw_passage passages[SW_STRONGEST_DRAUGHT];
    sw_point end;
} sw_ride;

/* What the beat does to a mover whose walk has ended, in a turn that started as number `turn`, if
 * draughts push `strength` tiles. One whose walk ended on a current is not moved again. */
sw_ride sw_ask_ride(const sw_world *world, const sw_beats *beats, sw_mover mover,
                    const sw_walk *walk, int turn, int strength);

#endif
