/* A room's company is the monsters and stakes of its fight. Clearing it earns Favour. */
#ifndef SW_RULES_ROOM_FIGHT_H
#define SW_RULES_ROOM_FIGHT_H

#include "dungeon/world.h"

/* A company is harmless below this much threat. One marker alone is, since a step or a wait always
 * escapes one shape. */
enum { SW_LEAST_FIGHT = 2 };

/* A marker's is 1, and one that closes in is a fight by itself. A keeper's is 0: he is a matter
 * apart from the room, and never bows out. */
int sw_threat_of(const sw_world *world, const sw_object *object);

/* Of the monsters that would make up a room's company. */
int sw_threat_in(const sw_world *world, int room);

/* Makes a company of the monsters and stakes now in a room, unless they are harmless. */
void sw_create_fight(sw_world *world, int room, int par);

/* Starts the fights whose company she now sees, and clears those that have become harmless. */
void sw_update_fights(sw_world *world);

/* Pays for this turn's kills by hazards and marks. */
void sw_pay_for_kills(sw_world *world);

#endif
