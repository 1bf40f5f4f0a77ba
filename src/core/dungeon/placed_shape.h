/* A room's shape once it has been turned, mirrored and given a position. */
#ifndef SW_DUNGEON_PLACED_SHAPE_H
#define SW_DUNGEON_PLACED_SHAPE_H

#include "base/grid.h"
#include "content/room_shape.h"

/* An orientation is a set of these bits. The axes are swapped before any mirroring. */
enum { SW_MIRROR_ACROSS = 1, SW_MIRROR_DOWN = 2, SW_SWAP_AXES = 4, SW_ORIENTATIONS = 8 };

typedef struct sw_placed_shape {
    const sw_room_shape *shape;
    int orientation;
    sw_rect area;
} sw_placed_shape;

/* With its north-west corner at 0,0. */
sw_placed_shape sw_orient_shape(const sw_room_shape *shape, int orientation);

/* The letter that is drawn for a tile, which is a wall outside the area. */
char sw_shape_letter_at(const sw_placed_shape *room, sw_point at);

/* Where a direction of the drawing points on the level. */
sw_direction sw_orient_direction(const sw_placed_shape *room, sw_direction drawn);

#endif
