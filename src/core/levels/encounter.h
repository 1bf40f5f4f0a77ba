/* Chooses and places each room's monsters, by spending a budget of threat. */
#ifndef SW_LEVELS_ENCOUNTER_H
#define SW_LEVELS_ENCOUNTER_H

#include "levels/populator.h"

/* Chooses each room's monsters and decree. This comes before the hazards, which depend on the
 * monsters. */
void sw_plan_encounters(sw_populator *s);

/* Whether any monster could be in a fight on this level, which need not have rooms yet. */
bool sw_can_fill_fight(const sw_populator *s);

/* Places the planned monsters, adds stakes, and creates each room's fight. */
void sw_add_monsters(sw_populator *s);

/* Places a guard at the way down. It belongs to no fight. */
void sw_add_guard(sw_populator *s);

#endif
