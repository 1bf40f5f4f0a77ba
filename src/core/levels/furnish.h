/* Puts into each room what its shape draws there. */
#ifndef SW_LEVELS_FURNISH_H
#define SW_LEVELS_FURNISH_H

#include "levels/populator.h"

/* A room without monsters gets only the shape's blocks. Encounters must have been planned. */
void sw_furnish_rooms(sw_populator *s);

/* A random tile that has this letter in the room's shape and passes `test`. False if there is
 * none. */
bool sw_find_drawn_tile(const sw_populator *s, int room, char letter, sw_tile_filter *test,
                        sw_point *found);

#endif
