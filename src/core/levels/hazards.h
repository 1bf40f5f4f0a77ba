/* Places spikes, levers, gates, and what a depth's `strew` and a monster's `brings` list. */
#ifndef SW_LEVELS_HAZARDS_H
#define SW_LEVELS_HAZARDS_H

#include "levels/populator.h"

void sw_add_hazards(sw_populator *s);

#endif
