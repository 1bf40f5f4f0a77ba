/* Set pieces: drawn layouts that are placed in the middle of a generated room. The room's outermost
 * tiles stay clear, so she can always walk round one. Solving one takes many times as long as
 * making a level, so the seed chooses among layouts that tests/levels/pieces.c has proved. */
#ifndef SW_LEVELS_PIECE_H
#define SW_LEVELS_PIECE_H

#include "levels/populator.h"

typedef struct sw_piece_outline {
    sw_range depths;
    int layouts;
    const sw_room_shape *stage; /* the smallest room that holds it, or NULL */
} sw_piece_outline;

/* `piece` is an index into the content's. */
sw_piece_outline sw_outline_piece(const sw_world *world, sw_builder *builder, int piece);

typedef struct sw_piece_setting {
    int piece, layout, orientation;
    sw_rect area;         /* it stands in the middle of this */
    const sw_kind *prize; /* for its `*` */
    sw_random *random;    /* for its riddle */
} sw_piece_setting;

/* Returns the piece's announcement; or NULL, having placed nothing, if it does not fit. */
const char *sw_set_piece(sw_world *world, sw_builder *builder, sw_piece_setting setting);

/* Rolls whether the level has a set piece, and which. Returns the shape for its room, or NULL. */
const sw_room_shape *sw_choose_piece(sw_populator *s);

/* Sets the chosen piece in its room, if the level has one. */
void sw_add_piece(sw_populator *s);

/* Reports the mistakes in every set piece of the world's content. The world must then be
 * discarded. */
bool sw_check_pieces(sw_world *world, sw_builder *builder, sw_errors *errors);

#endif
