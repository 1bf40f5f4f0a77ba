/* An announcer speaks its lines once, when she first steps on one of its proxies: invisible objects
 * that trigger it. */
#ifndef SW_RULES_ANNOUNCER_H
#define SW_RULES_ANNOUNCER_H

#include "dungeon/world.h"

void sw_announce(sw_world *world, sw_object *player, sw_object *proxy);

/* Puts a proxy on each of a room's outermost floor tiles. */
void sw_add_room_proxies(sw_world *world, int room, int announcer);

/* Triggers the announcer of the room that she starts in, since she crossed none of its proxies. */
void sw_announce_first_room(sw_world *world);

#endif
