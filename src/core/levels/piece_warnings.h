/* Warns of set pieces that never come, or whose prize cannot be had. */
#ifndef SW_LEVELS_PIECE_WARNINGS_H
#define SW_LEVELS_PIECE_WARNINGS_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

/* The world must then be discarded. */
void sw_warn_of_pieces(sw_world *world, sw_builder *builder, sw_errors *warnings);

#endif
