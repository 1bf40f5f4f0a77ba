/* A second opinion on where she can get to in the current game. It knows the built-in terrain by
 * name, and shares no code with the level proof, the paths or the arbiter. */
#ifndef SW_SUPPORT_GROUND_H
#define SW_SUPPORT_GROUND_H

#include "softwind/geometry.h"

typedef struct tile_set {
    bool has[SW_MAX_HEIGHT][SW_MAX_WIDTH];
} tile_set;

/* The tiles that she can cross, and those on which she can stop, with gates shut and without
 * touching spikes, fire, cracked floor or a rope under its own chandelier. */
void find_safe_reach(tile_set *crossed, tile_set *stood_on);

/* Whether she can get to a tile from which she cannot be sure of reaching a way down, once the
 * cracked floor has gone, without entering fire, and whatever the draughts and turntables do. */
bool has_trap(void);

#endif
