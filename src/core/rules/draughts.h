/* Vents, which blow along their rows on the beat. */
#ifndef SW_RULES_DRAUGHTS_H
#define SW_RULES_DRAUGHTS_H

#include "dungeon/world.h"

/* How many tiles a draught pushes: one in a soft wind, two as it rises, and three in a gale. */
int sw_draught_strength(const sw_world *world);

/* Pushes everyone in the vent's row, flyers too, unless terrain has moved them already this
 * turn. */
void sw_blow_along_row(sw_world *world, const sw_object *vent);

#endif
