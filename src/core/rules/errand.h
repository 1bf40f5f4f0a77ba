/* The level's errand in play: its creatures' moves, their setbacks, and its end. */
#ifndef SW_RULES_ERRAND_H
#define SW_RULES_ERRAND_H

#include "dungeon/world.h"
#include "rules/gait.h"

/* Whether the level has an errand, and its ways down are still barred. */
bool sw_is_errand_pending(const sw_world *world);

/* What a tile is to a creature of this kind in the level's errand, if no creature is on it. */
sw_footing sw_footing_for(const sw_world *world, const sw_kind *kind, sw_point at);

/* The move of a monster that has a gait, whether or not she saw it. */
void sw_move_by_gait(sw_world *world, sw_object *monster);

/* Near the end of each turn: finishes the errand if it is done, or else sends any of its creatures
 * that fell or left the room back to its post. A gale ends it too, as does the loss of a creature,
 * so that nothing can leave her shut in. */
void sw_settle_errand(sw_world *world);

#endif
