/* What the player can still reach. The rules check this so that she is never walled in. */
#ifndef SW_DUNGEON_REACHABILITY_H
#define SW_DUNGEON_REACHABILITY_H

#include "dungeon/path.h"

/* Which of the things needed to finish the level she can reach. */
typedef struct sw_access {
    bool way_down;
    bool unbarring; /* a monster or item that unbars it */
} sw_access;

/* Ignores obstacles that she can wait out, beat or open: creatures, mimics, gates, and whatever has
 * a timer. */
sw_overlook sw_overlook_temporary;

sw_access sw_access_from(const sw_world *world, sw_point start);

/* Whether `after` lacks something that `before` had. */
bool sw_is_access_lost(sw_access before, sw_access after);

/* Whether she has any step to take, or monster to strike. */
bool sw_can_step(const sw_world *world);

#endif
