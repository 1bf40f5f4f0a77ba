/* Looking: a cursor on the map, and a description in place of the crawl. */
#ifndef SW_SCREENS_LOOK_H
#define SW_SCREENS_LOOK_H

#include "curses/screens/session.h"

/* The cursor starts on a given tile, on her, or on the first thing in sight. */
void sw_look_at(sw_session *session, sw_point at);
void sw_look_around(sw_session *session);
void sw_look_at_things(sw_session *session);

/* Lets the player choose a tile, starting from `*at`. False if she backs out. */
bool sw_pick_tile(sw_session *session, const char *hints, sw_point *at);

/* If the key is a direction, steps a cursor that way within the level and returns true. */
bool sw_move_cursor(const sw_session *session, sw_key key, sw_point *at);

/* If the key is a click on the map, stores the tile and returns true. */
bool sw_clicked_tile(const sw_session *session, sw_key key, sw_point *at);

#endif
