/* Finds the moves that she could not undo by walking back, as far as she knows. */
#ifndef SW_PLAYER_ONE_WAY_H
#define SW_PLAYER_ONE_WAY_H

#include "dungeon/passage.h"

/* The tiles from which she could walk back to where she stands, over no floor that gives way. */
typedef struct sw_ways_back {
    bool from[SW_GRID_SIZE];
} sw_ways_back;

/* False, with `back` not filled in, if the world has nothing that could make a walk one-way. */
bool sw_find_ways_back(sw_ways_back *back, const sw_world *world);

/* The floor or terrain that makes a walk of hers one-way, or NULL. */
const sw_object *sw_one_way_cause(const sw_ways_back *back, const sw_world *world, sw_point from,
                                  const sw_walk *walk);

/* Whether she stands on a current or on floor that gives way, where it is too late to warn her. */
bool sw_is_on_one_way_tile(const sw_world *world);

#endif
