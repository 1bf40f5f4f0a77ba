/* What one step or wait costs a route, in time and in danger. */
#ifndef SW_PLAYER_ROUTE_COST_H
#define SW_PLAYER_ROUTE_COST_H

#include "dungeon/beat.h"
#include "player/knowledge.h"

enum { SW_STEP_COST = 3, SW_NO_WAY = -1 };

/* All that a cost depends on, besides the walk. */
typedef struct sw_route_costs {
    const sw_view *view;
    const sw_world *world; /* as she imagines it */
    const sw_beats *beats; /* or NULL, if she knows of no draught or turntable */
    bool exploring;        /* so she may slide onto tiles that she has not seen */
} sw_route_costs;

/* She, as a route moves her. */
sw_mover sw_route_mover(const sw_world *world);
/* Whether entering the resident's tile would hurt her. */
bool sw_harms_traveller(const sw_route_costs *costs, const sw_object *resident);
/* The cost of a walk and of any draught or turntable after it, or SW_NO_WAY, in a turn that takes
 * the spikes' clock from `phase` to `next`. `*end` is where they leave her. */
int sw_cost_of_turn(const sw_route_costs *costs, sw_point from, const sw_walk *walk, int phase,
                    int next, sw_point *end);
/* What it adds to end the route's first turn on this tile. */
int sw_cost_of_first_stop(const sw_route_costs *costs, sw_point at);

#endif
