/* Makes a whole level in a world, with the player at its start. Whatever was there is forgotten. */
#ifndef SW_LEVELS_LEVEL_H
#define SW_LEVELS_LEVEL_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

/* The id of the level at this depth that is reached by always taking branch 0. */
sw_level_id sw_first_level_at(int depth);

sw_level_id sw_level_below(sw_level_id level, int branch);

/* Generates a level that depends only on the run's seed, depth and level id. */
void sw_generate_level(sw_world *world, sw_builder *builder);

/* A small first room, and next door one fight of the run's depth, with a way down that wins. */
void sw_generate_one_fight(sw_world *world, sw_builder *builder);

/* Loads a level file. After a failure the world must be discarded. */
bool sw_load_level(sw_world *world, sw_builder *builder, sw_source source, sw_errors *errors);

#endif
