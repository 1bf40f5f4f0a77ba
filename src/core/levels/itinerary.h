/* Where the ways down lead. It depends only on the seed and the ways already taken. */
#ifndef SW_LEVELS_ITINERARY_H
#define SW_LEVELS_ITINERARY_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

/* A level that has yet to be made. */
typedef struct sw_destination {
    int depth;
    sw_level_id level;
    const sw_wing *wing;            /* NULL at a depth that has none */
    const sw_clause *risk, *reward; /* never NULL, but either may be sw_no_clause */
    int edicts;
    const sw_household *household; /* NULL if data has none */
} sw_destination;

/* The id of the level at this depth that is reached by always taking the first way down. */
sw_level_id sw_first_level_at(int depth);

/* How many ways down a generated level has: two if there is a choice of wing, and otherwise one. */
int sw_count_ways_down(const sw_content *content, const sw_run *run);

/* Where a way down from the run's level leads. The first, which is branch 0, has no risk. The run
 * must not be at the last depth. */
sw_destination sw_destination_below(const sw_content *content, const sw_run *run, int branch);

/* Moves the run to a destination, and records its wing as visited. */
void sw_enter_destination(sw_run *run, sw_destination destination);

/* Rewrites the run's past as if she had taken the first way down from every level above `depth`,
 * and returns where that leads. */
sw_destination sw_follow_first_ways(const sw_content *content, sw_run *run, int depth);

/* The depth's settings, with the wing as its place, as changed by the risk, the reward and the
 * edicts. */
sw_depth sw_settings_for(const sw_content *content, sw_destination destination);

/* Labels each way down with the name, the household, the risk and the reward of its destination. */
void sw_label_ways_down(sw_world *world, sw_builder *builder);

#endif
