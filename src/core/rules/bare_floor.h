/* Finding floor with nothing on it, and making things there in the middle of play. */
#ifndef SW_RULES_BARE_FLOOR_H
#define SW_RULES_BARE_FLOOR_H

#include "dungeon/world.h"

/* Whether it is floor with nothing visible on it. */
bool sw_is_bare(const sw_world *world, sw_point at);

/* Makes a thing, if `kind` is not NULL, the tile is bare, and the thing would not wall her in. */
bool sw_create_on_bare_floor(sw_world *world, const sw_kind *kind, sw_point at);

/* The bare tile nearest to `near`, in the same room and at least so far from her. */
bool sw_find_bare_tile(const sw_world *world, sw_point near, int least_from_her, sw_point *at);

/* The same, where a monster can appear without being too near her. */
bool sw_find_entrance(const sw_world *world, sw_point near, sw_point *at);

#endif
