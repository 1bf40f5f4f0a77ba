/* Shortest paths, measured in turns, allowing for slides and currents. */
#ifndef SW_DUNGEON_PATH_H
#define SW_DUNGEON_PATH_H

#include "dungeon/passage.h"

enum { SW_UNREACHED = -1 };

typedef bool sw_tile_test(const sw_world *world, sw_point at);

/* Who is looking for a way, and which tiles it will not enter although it could. Its column is
 * one for walking, and not a blind one. */
typedef struct sw_traveller {
    sw_mover mover;
    sw_tile_test *avoids; /* or NULL */
} sw_traveller;

/* The result of sw_flood. The caller provides it, since it is too large to return. */
typedef struct sw_distances {
    int16_t turns[SW_GRID_SIZE]; /* to end a turn on each tile, or SW_UNREACHED */
    bool crossed[SW_GRID_SIZE];  /* it can be entered, if only in passing */
} sw_distances;

/* The four steps in the order of sw_direction, and then the wait. */
enum { SW_WALKS = SW_DIRECTIONS + 1 };

/* Whether the traveller can and would take the numbered walk from a tile. */
bool sw_would_walk(const sw_world *world, sw_traveller traveller, sw_point from, int number,
                   sw_walk *walk);

void sw_flood(sw_distances *distances, const sw_world *world, sw_traveller traveller,
              sw_point start);

int sw_turns_to(const sw_distances *distances, sw_point at);

/* Finds the first step of the creature's shortest path to `goal`, which need not be enterable. The
 * step is its own tile if it should wait for a current. False if there is no path. */
bool sw_path_step(const sw_world *world, const sw_object *creature, sw_point goal, sw_point *step);

/* Ignores creatures, for searches that assume they will have moved out of the way. */
sw_overlook sw_overlook_creatures;

#endif
