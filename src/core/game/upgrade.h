/* Converts what is read from an older snapshot format to the current one. */
#ifndef SW_GAME_UPGRADE_H
#define SW_GAME_UPGRADE_H

#include "content/content.h"
#include "dungeon/object.h"

/* In format 1, an object's offset, holds and label each had several meanings. */
void sw_upgrade_object_from_1(sw_object *object, int offset);

/* Format 1 had no looks, so a level takes that of the depth with its name, if there is one. */
const sw_named_look *sw_look_of_level_from_1(const sw_content *content, const char *name);

/* Format 1 had no wings: each depth was the one that it now names. NULL for a level file. */
const sw_wing *sw_wing_of_level_from_1(const sw_content *content, int depth, const char *name);

#endif
