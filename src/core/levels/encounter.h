/* Who is in each room: every fight spends a budget of threat. */
#ifndef SW_LEVELS_ENCOUNTER_H
#define SW_LEVELS_ENCOUNTER_H

#include "levels/populator.h"

/* Decides the crowds and their decrees, before there are hazards to put round them. */
void sw_plan_encounters(sw_populator *s);

/* With their stakes. Each room's are made a company. */
void sw_add_monsters(sw_populator *s);

/* At the way down. It is of no company. */
void sw_add_guard(sw_populator *s);

#endif
