/* Shortest walks. */
#ifndef SW_DUNGEON_PATH_H
#define SW_DUNGEON_PATH_H

#include "dungeon/arbiter.h"

enum { SW_UNREACHED = -1 };

/* Steps from where a flood began. The caller owns it; it is too large to return. */
typedef struct sw_distances {
    int16_t steps[SW_GRID_SIZE];
} sw_distances;

/* Is only asked about points on the grid. */
typedef bool sw_passable(sw_point at, const void *context);

/* Spreads from `start` as far as it can. That tile need not be passable. */
void sw_flood(sw_distances *distances, sw_point start, sw_passable *passable, const void *context);

int sw_steps_to(const sw_distances *distances, sw_point at);

/* The first step of a shortest way that the arbiter allows. False if there is none. */
bool sw_path_step(const sw_world *world, sw_column mover, sw_point from, sw_point goal,
                  sw_point *step);

#endif
