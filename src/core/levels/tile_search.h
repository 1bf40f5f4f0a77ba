/* Finds places for things in a generated level, such that nothing is ever walled off. */
#ifndef SW_LEVELS_TILE_SEARCH_H
#define SW_LEVELS_TILE_SEARCH_H

#include "dungeon/world.h"

/* Whether this tile may be a pit by the time that she comes. */
bool sw_has_weak_floor(const sw_world *world, sw_point at);

/* Whether this tile could hurt her, or give way behind her. */
bool sw_is_risky(const sw_world *world, sw_point at);

/* Whether it is floor with no furniture and no risk. */
bool sw_is_safe_footing(const sw_world *world, sw_point at);

/* The same, and with no terrain either. */
bool sw_is_clear(const sw_world *world, sw_point at);

/* Whether nothing but proxies is on this floor tile, and it is not right inside a door. */
bool sw_is_vacant(const sw_world *world, sw_point at);

/* Whether this tile is vacant, and all else could still be reached with it taken away. */
bool sw_can_obstruct(const sw_world *world, sw_point at);

typedef bool sw_tile_filter(const sw_world *world, sw_point at);

/* A random tile of `area` that passes `test`. False if there is none. */
bool sw_find_tile(const sw_world *world, sw_rect area, sw_tile_filter *test, sw_random *random,
                  sw_point *found);

/* A tile against the wall of `area`, where furniture leaves the middle free for a fight. */
bool sw_find_tile_by_wall(const sw_world *world, sw_rect area, sw_random *random, sw_point *found);

#endif
