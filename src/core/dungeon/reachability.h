/* What she could still get to. The rules ask so that she is never walled in. */
#ifndef SW_DUNGEON_REACHABILITY_H
#define SW_DUNGEON_REACHABILITY_H

#include "dungeon/path.h"

/* Of what she needs to finish a level, which she can reach. */
typedef struct sw_access {
    bool way_down;
    bool unbarring; /* a monster or item that unbars it */
} sw_access;

/* She can wait out, beat or open these: creatures, mimics, gates, and whatever has a timer. */
sw_overlook sw_overlook_temporary;

sw_access sw_access_from(const sw_world *world, sw_point start);

/* Whether `after` lacks something that `before` had. */
bool sw_is_access_lost(sw_access before, sw_access after);

/* Whether she has any step to take, or monster to strike. */
bool sw_can_step(const sw_world *world);

/* Looks for a tile that she can get to, and from which `back` has no way to a way down. */
bool sw_find_dead_end(const sw_world *world, sw_traveller back, sw_point *dead_end);

#endif
