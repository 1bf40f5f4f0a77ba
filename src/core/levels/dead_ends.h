/* The search for a place that she can get into and not out of. */
#ifndef SW_LEVELS_DEAD_ENDS_H
#define SW_LEVELS_DEAD_ENDS_H

#include "dungeon/path.h"

/* Looks for a tile that she can reach, but from which the traveller `back` cannot be sure to reach
 * a way down. Draughts and turntables are taken to do their worst: each may act on its beat or not,
 * since she may not see it, and in any wind. */
bool sw_find_dead_end(const sw_world *world, sw_traveller back, sw_point *dead_end);

#endif
