/* Plates, gates, things that last only a while, and the anchors from which a set piece is reset. */
#ifndef SW_RULES_MACHINERY_H
#define SW_RULES_MACHINERY_H

#include "dungeon/world.h"

void sw_press(sw_world *world, sw_object *creature, sw_object *plate);

/* A plate that nobody is on springs back, or gives way unless she still needs it. */
void sw_release_plate(sw_world *world, sw_object *plate);

/* A gate opens if its levers and plates are all as it wants them. */
void sw_try_gate(sw_world *world, sw_object *gate);

void sw_run_timers(sw_world *world);

/* Records how an object of a set piece stands now. */
void sw_anchor(sw_world *world, const sw_object *object);

/* Puts back the monsters, pits, levers and prize of the bell's set piece. */
void sw_reset_piece(sw_world *world, sw_object *player, const sw_object *bell);

/* Its prize is won, so it can never be reset again. */
void sw_retire_piece(sw_world *world, sw_piece_id piece);

#endif
