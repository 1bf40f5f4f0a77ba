/* Warns of ways down that could stay barred for good, or that are not barred as was meant. */
#ifndef SW_LEVELS_BAR_WARNINGS_H
#define SW_LEVELS_BAR_WARNINGS_H

#include "dungeon/world.h"

/* For the keeper of a generated depth. The warning points at the keeper or its loot if a mod
 * changed those, and otherwise at the depth's `section`. Returns whether the keeper is sound. */
bool sw_check_keeper(const sw_content *content, const sw_depth *depth, const sw_section *section,
                     sw_errors *warnings);

/* For a level file that has just been built in `world`. */
void sw_check_bars(const sw_world *world, const sw_section *heading, sw_errors *warnings);

#endif
