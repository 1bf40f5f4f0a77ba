/* Which rooms are neighbours, where their doors go, and which links make the tree. */
#ifndef SW_DUNGEON_ROOM_H
#define SW_DUNGEON_ROOM_H

#include "dungeon/plan.h"

/* Whether a side of `a` faces a side of `b` with at most one tile between and an overlap of at
 * least 3. If so, gives each one's threshold, at the centre of the overlap. */
bool sw_are_neighbours(sw_rect a, sw_rect b, sw_point thresholds[2]);

/* The tile just outside a threshold of `area`, where the door stands. */
sw_point sw_doorway(sw_rect area, sw_point threshold);

/* Writes a room's thresholds, each once, and returns how many there are. */
int sw_room_thresholds(const sw_plan *plan, int room, sw_point thresholds[SW_MAX_LINKS]);

/* Whether a tile is on its room's outer edge, whatever the room's shape. Tiles round a pillar do
 * not count. */
bool sw_is_on_room_edge(const sw_plan *plan, sw_point at);

/* Walks outward from room 0. A link is primary if it is the first to reach a room. */
void sw_mark_primary_links(sw_link *links, int count);

#endif
