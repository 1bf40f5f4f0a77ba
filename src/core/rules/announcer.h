/* Announcers speak once, through any of their proxies. */
#ifndef SW_RULES_ANNOUNCER_H
#define SW_RULES_ANNOUNCER_H

#include "dungeon/world.h"

void sw_announce(sw_world *world, sw_object *player, sw_object *proxy);

/* Rings a room with proxies, one on each of its outermost floor tiles. */
void sw_add_room_proxies(sw_world *world, int room, int announcer);

/* She did not arrive across the ring of her first room, so it is set off for her. */
void sw_announce_first_room(sw_world *world);

#endif
