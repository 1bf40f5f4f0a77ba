/* Carries out what dungeon/passage.h answers, with the actions that the arbiter's cells name. After
 * any of these the creature may be dead and gone, so check its kind before using it again. */
#ifndef SW_RULES_MOVE_H
#define SW_RULES_MOVE_H

#include "dungeon/passage.h"

sw_entry_result sw_enter_as(sw_world *world, sw_object *creature, sw_column column, sw_point tile,
                            sw_direction direction);

/* A deliberate step. Returns whether the creature entered. */
bool sw_enter(sw_world *world, sw_object *creature, sw_point tile);

/* A blind move: a flinch, a push or a drag. */
sw_entry_result sw_push_once(sw_world *world, sw_object *creature, sw_point tile);

typedef struct sw_relocation {
    sw_object *creature;
    sw_point to;
} sw_relocation;

/* Sets creatures down blindly and all at once, so that one may take the tile that another leaves.
 * The caller has checked that each will be admitted. */
void sw_move_together(sw_world *world, const sw_relocation *moves, int count);

/* She and a monster change places, unless either would be refused. */
void sw_change_places(sw_world *world, sw_object *monster);

#endif
