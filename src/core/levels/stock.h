/* Fills a generated level with doors, announcers, traps, treasure and monsters. */
#ifndef SW_LEVELS_STOCK_H
#define SW_LEVELS_STOCK_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

/* The builder's tiles are locked, and the world is empty. */
void sw_stock(sw_world *world, sw_builder *builder, const sw_depth *depth, sw_random *random);

#endif
