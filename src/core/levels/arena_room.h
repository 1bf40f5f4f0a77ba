/* Puts a keeper in the room that was built for it. */
#ifndef SW_LEVELS_ARENA_ROOM_H
#define SW_LEVELS_ARENA_ROOM_H

#include "levels/populator.h"

/* The stage that fills the arena, if the level has one. It takes the place of any company and
 * decree that were planned there or beyond. */
void sw_add_arena(sw_populator *s);

#endif
