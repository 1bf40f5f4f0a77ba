/* Whether a level can be finished. */
#ifndef SW_LEVELS_PROOF_H
#define SW_LEVELS_PROOF_H

#include "dungeon/path.h"

/* For a generated level. She can reach every way down, and any keeper, without a key, a gate or a
 * step on a hazard; and a keeper that blades cannot hurt has hazards to be backed into. From
 * wherever she can get to, she can get out again without entering fire, even with all the cracked
 * floor gone and whatever draughts and turntables do. An errand's creatures need only be
 * there, since sw_add_errand adds none without a solution. */
bool sw_is_finishable(const sw_world *world);

/* A looser test, for level files: she could walk to a way down, if there is one, once monsters,
 * pits and gates were cleared away. */
bool sw_way_down_is_reachable(const sw_world *world);

/* Finds where she could walk to from `start` by that looser test. */
void sw_flood_loosely(sw_distances *distances, const sw_world *world, sw_point start);

/* Also for a level file: a tile to which terrain can take her, with no way on to a way down. */
bool sw_find_terrain_dead_end(const sw_world *world, sw_point *dead_end);

#endif
