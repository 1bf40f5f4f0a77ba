/* Reads a level file: one [level] with its rows and letters, and any number of [room] sections.
 * Any kinds of its own have already been read, as a part of the content. */
#ifndef SW_LEVELS_LEVEL_FILE_H
#define SW_LEVELS_LEVEL_FILE_H

#include "dungeon/builder.h"
#include "dungeon/world.h"

/* Loads a level file. After a failure the world must be discarded. */
bool sw_load_level(sw_world *world, sw_builder *builder, sw_source source, sw_errors *errors);

/* The same, for one that has been parsed and has a [level]. */
bool sw_build_level(sw_world *world, sw_builder *builder, const sw_records *level,
                    sw_errors *errors);

#endif
