/* Lines of sight and the princess's light. Both are worked out when asked for, so neither can be
 * left behind when she moves. */
#ifndef SW_DUNGEON_SIGHT_H
#define SW_DUNGEON_SIGHT_H

#include "dungeon/world.h"

/* Whether no wall or shut door lies between two tiles. The same in both directions. */
bool sw_clear_line(const sw_world *world, sw_point from, sw_point to);

bool sw_is_lit(const sw_world *world, sw_point at);

enum { SW_MOST_LIT = 2 * SW_LIGHT_RADIUS * (SW_LIGHT_RADIUS + 1) + 1 };

/* Lists every tile that sw_is_lit, in reading order, and far sooner than asking of each. Returns
 * how many there are. */
int sw_list_lit(const sw_world *world, sw_point lit[SW_MOST_LIT]);

#endif
