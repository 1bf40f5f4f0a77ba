/* The order in which monsters move. */
#ifndef SW_RULES_MOVE_ORDER_H
#define SW_RULES_MOVE_ORDER_H

#include "dungeon/world.h"

typedef void sw_monster_move(sw_world *world, sw_object *monster);

/* Moves the monsters that have yet to act: those that she saw if `seen`, or else the others. */
void sw_move_in_order(sw_world *world, bool seen, sw_monster_move *make_move);

#endif
