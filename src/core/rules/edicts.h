/* The edicts that need a rule of their own. The rest only change a number where it is used. */
#ifndef SW_RULES_EDICTS_H
#define SW_RULES_EDICTS_H

#include "dungeon/world.h"

/* Tells her how many are in force, if any are. */
void sw_proclaim_edicts(sw_world *world);

/* The turns in which a creature regains a point of Health, or 0 if it never does. */
int sw_recovery_of(const sw_world *world, const sw_object *creature);

/* Lowers her Health limit. Call it when she is first hurt in a fight, and lives. */
void sw_lower_health_limit(sw_world *world);

/* How far a monster's count drops in one turn. */
int sw_count_step(const sw_world *world, const sw_object *monster);

/* The phase of a turn in which monsters gain from a lone kill, and she is told that she is late. */
void sw_enforce_edicts(sw_world *world);

#endif
