/* A room's fight: its monsters and stakes, when it begins and is cleared, and the Favour that it
 * earns. */
#ifndef SW_RULES_ROOM_FIGHT_H
#define SW_RULES_ROOM_FIGHT_H

#include "dungeon/world.h"

/* A room's monsters are harmless below this total threat. A lone marker is harmless, since a step
 * or a wait always escapes one shape. */
enum { SW_LEAST_FIGHT = 2 };

/* A monster's threat: 1 for a marker, and SW_LEAST_FIGHT for one that closes in to attack. A
 * keeper's is 0, since it does not hold up the clearing of its room, and stays afterwards. */
int sw_threat_of(const sw_world *world, const sw_object *object);

/* The total threat of the monsters that sw_create_fight would take from a room. */
int sw_threat_in(const sw_world *world, int room);

/* Creates a fight from the monsters and stakes now in a room, unless they are harmless. */
void sw_create_fight(sw_world *world, int room, int par);

/* Starts each fight that she has now joined, and clears those that have become harmless. */
void sw_update_fights(sw_world *world);

/* Pays for this turn's kills by hazards and marks. */
void sw_pay_for_kills(sw_world *world);

#endif
