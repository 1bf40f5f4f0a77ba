/* Set pieces: drawn layouts that are placed in the middle of a generated room. The room's outermost
 * tiles stay clear, so she can always walk round one. */
#ifndef SW_LEVELS_PIECE_H
#define SW_LEVELS_PIECE_H

#include "levels/populator.h"

/* Sets one of the content's pieces in the middle of `area`, with `prize` on its `*`. Returns its
 * announcement; or NULL, having placed nothing, if it does not fit. */
const char *sw_set_piece(sw_world *world, sw_builder *builder, int piece, int orientation,
                         sw_rect area, const sw_kind *prize);

/* Rolls whether the level has a set piece, and which. Returns the shape for its room, or NULL. */
const sw_room_shape *sw_choose_piece(sw_populator *s);

/* Sets the chosen piece in its room, if the level has one. */
void sw_add_piece(sw_populator *s);

/* Reports the mistakes in every set piece of the world's content. The world must then be
 * discarded. */
bool sw_check_pieces(sw_world *world, sw_builder *builder, sw_errors *errors);

#endif
