/* One turn of a monster. */
#ifndef SW_RULES_MONSTER_H
#define SW_RULES_MONSTER_H

#include "dungeon/world.h"

/* Turns for which a monster follows her after losing sight of her. */
enum { SW_PURSUIT = 8 };

/* Whether it will attack her, if nothing moves either of them first. */
bool sw_means_to_strike(const sw_world *world, const sw_object *monster);

/* A plain move is one that she can foresee: it takes no dice and no search for a path. Returns
 * false, with the monster where it was, if it has no such move. After either of these the monster
 * may be gone. */
bool sw_make_plain_move(sw_world *world, sw_object *monster);
void sw_make_any_move(sw_world *world, sw_object *monster);

#endif
