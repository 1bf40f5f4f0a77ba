/* The [room] sections of a level file. */
#ifndef SW_LEVELS_LEVEL_ROOMS_H
#define SW_LEVELS_LEVEL_ROOMS_H

#include "base/fields.h"
#include "dungeon/builder.h"
#include "dungeon/world.h"

/* Adds the room, or reports why it cannot. The level's rows have been drawn, and room N has been
 * given announcer N + 1. */
bool sw_read_room(const sw_section *section, sw_world *world, sw_builder *builder,
                  sw_reading *reading);
/* Links each two rooms for which the rows leave floor at the centre of their overlap. */
void sw_link_drawn_rooms(sw_builder *builder);

#endif
