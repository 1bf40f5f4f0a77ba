/* Turns what an older format of snapshot says into what the current one would. */
#ifndef SW_GAME_UPGRADE_H
#define SW_GAME_UPGRADE_H

#include "dungeon/object.h"

/* In format 1, an object's offset, holds and label each had several meanings. */
void sw_upgrade_object_from_1(sw_object *object, int offset);

#endif
