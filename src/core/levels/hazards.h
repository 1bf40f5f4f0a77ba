/* Places spikes, levers, gates, and what a wing's `strew` and a monster's `brings` list. */
#ifndef SW_LEVELS_HAZARDS_H
#define SW_LEVELS_HAZARDS_H

#include "levels/populator.h"

void sw_add_hazards(sw_populator *s);

/* Places what the risk and the reward list, each in any room but the first. */
void sw_add_clause_spawns(sw_populator *s);

#endif
