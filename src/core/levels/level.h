/* Makes a whole level in a world, with the player at its start. Whatever was there is forgotten. */
#ifndef SW_LEVELS_LEVEL_H
#define SW_LEVELS_LEVEL_H

#include "levels/itinerary.h"

/* Moves the run to a destination, and generates its level or builds it from the depth's level file.
 * That depends only on the destination, the run's seed and the wings that she has visited. */
void sw_generate_level(sw_world *world, sw_builder *builder, sw_destination to);

/* A first room, and next door one fight in `shape`, or in any if that is NULL. It has no risk or
 * reward, and its way down wins. */
void sw_generate_one_fight(sw_world *world, sw_builder *builder, sw_destination to,
                           const sw_room_shape *shape);

#endif
