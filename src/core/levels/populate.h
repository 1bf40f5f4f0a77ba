/* Fills a generated level with doors, announcers, traps, treasure and monsters. */
#ifndef SW_LEVELS_POPULATE_H
#define SW_LEVELS_POPULATE_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

/* The rooms have been laid out, and the world is empty. It locks the tiles once any set piece has
 * added its walls. */
void sw_populate(sw_world *world, sw_builder *builder, const sw_depth *depth, sw_random *random,
                 bool only_fights);

#endif
