/* Places a level's rooms as a chain, so that the way down always lies onward. Each room is dropped
 * on the one before it and pushed clear. One room can be bypassed, which makes the level's loop. */
#ifndef SW_LEVELS_LAYOUT_H
#define SW_LEVELS_LAYOUT_H

#include "base/random.h"
#include "content/depth.h"
#include "dungeon/builder.h"
#include "dungeon/placed_shape.h"

/* The floor of nearly every level fits in this, so that the small map is easy to read. */
enum { SW_WIDEST = 48, SW_TALLEST = 26 };

typedef struct sw_layout {
    sw_placed_shape rooms[SW_MOST_ROOMS]; /* in the order that she meets them */
    int count;
    int side_room; /* the one whose two neighbours are also joined to each other; or 0 */
} sw_layout;

/* Given each room's shape, finds it an orientation and an area, and digs the rooms and their links.
 * It returns false, with nothing dug, if these shapes would not fit together. Each rise in
 * `failures` relaxes the limit on size, or the need for a loop, until it is sure to succeed. */
bool sw_lay_out(sw_layout *layout, sw_generator generator, int failures, sw_builder *builder,
                sw_random *random);

#endif
