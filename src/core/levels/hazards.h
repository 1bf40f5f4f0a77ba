/* Spikes, levers, gates, and whatever else a depth or a monster strews about. */
#ifndef SW_LEVELS_HAZARDS_H
#define SW_LEVELS_HAZARDS_H

#include "levels/populator.h"

void sw_add_hazards(sw_populator *s);

#endif
