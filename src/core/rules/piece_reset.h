/* Resets a set piece. An anchor is an invisible object that records how one of its parts began. */
#ifndef SW_RULES_PIECE_RESET_H
#define SW_RULES_PIECE_RESET_H

#include "dungeon/world.h"

/* Records how an object of a set piece stands now. */
void sw_add_anchor(sw_world *world, const sw_object *object);

/* Puts back the monsters, pits, levers and prize of the bell's set piece. */
void sw_reset_piece(sw_world *world, sw_object *player, const sw_object *bell);

/* Its prize is won, so it can never be reset again. */
void sw_retire_piece(sw_world *world, sw_piece_id piece);

#endif
