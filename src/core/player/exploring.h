/* The targets of automatic exploring, and what blocks the way to them. Nothing is a target in a
 * lesson that she has left behind. */
#ifndef SW_PLAYER_EXPLORING_H
#define SW_PLAYER_EXPLORING_H

#include "player/knowledge.h"

/* Whether going to a tile could show her anything: it borders an unseen one that need not be
 * wall. */
bool sw_is_frontier(const sw_view *view, sw_point at);

/* For each room, the extra steps added to the cost of exploring it. A room that is nearly all seen
 * costs less and is finished first, so that she never has to come back for a corner. */
typedef struct sw_room_penalties {
    int rooms[SW_MAX_ROOMS];
} sw_room_penalties;

sw_room_penalties sw_weigh_rooms(const sw_view *view);
int sw_room_penalty_at(const sw_room_penalties *penalties, const sw_view *view, sw_point at);

/* How long the way to a tile is, and whether it harms her. */
typedef struct sw_approach {
    int turns;
    bool harmful;
} sw_approach;

/* Whether a tile has an item that she has room for and did not put down. A set piece's prize counts
 * only if it can be had without harm or haste. */
bool sw_has_item_to_fetch(const sw_view *view, sw_point at, sw_approach approach);

/* Whether it is a chest that still has something for her, and she has any key that it needs. A
 * set piece's counts only once she has unlocked it. */
bool sw_is_chest_to_open(const sw_view *view, const sw_thing *thing);

/* When she knows no way to explore: the last obstacle on the way to what is left, or NULL. */
const sw_kind *sw_what_cuts_off(const sw_view *view);

#endif
