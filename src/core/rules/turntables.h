/* Turntables: hubs that turn the eight tiles round them on the beat. */
#ifndef SW_RULES_TURNTABLES_H
#define SW_RULES_TURNTABLES_H

#include "dungeon/world.h"

/* Moves everyone who stands round the hub a quarter turn clockwise, all at once. Whoever would be
 * refused stays, and so does anyone whom terrain has moved already this turn. */
void sw_turn_turntable(sw_world *world, const sw_object *hub);

#endif
