/* Resets a set piece. An anchor is an invisible object that records how one of its parts began. */
#ifndef SW_RULES_PIECE_RESET_H
#define SW_RULES_PIECE_RESET_H

#include "dungeon/world.h"

/* Records the present state of a set piece's monster, pit or loot. Ignores other objects. */
void sw_add_anchor(sw_world *world, const sw_object *object);

/* Puts back the monsters, pits, levers and prize of the bell's set piece. */
void sw_reset_piece(sw_world *world, sw_object *player, const sw_object *bell);

/* Removes a set piece's anchors once its prize is taken, so that it cannot be reset again. */
void sw_retire_piece(sw_world *world, sw_piece_id piece);

#endif
