/* Chooses the shapes of a level's rooms. */
#ifndef SW_LEVELS_SHAPE_CHOICE_H
#define SW_LEVELS_SHAPE_CHOICE_H

#include "content/content.h"
#include "levels/itinerary.h"
#include "levels/layout.h"

/* Gives a shape to each of the layout's rooms that has none yet. The wing's own are favoured, and
 * none comes twice while there is another to be had. */
void sw_choose_shapes(sw_layout *layout, const sw_content *content, sw_destination destination,
                      sw_random *random);

/* The smallest shape that leaves a clear way round a set piece of this size, or NULL. */
const sw_room_shape *sw_shape_for_piece(const sw_content *content, sw_point size);

#endif
