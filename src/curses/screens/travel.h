/* Commands that take many turns: exploring, resting, running and travelling. */
#ifndef SW_SCREENS_TRAVEL_H
#define SW_SCREENS_TRAVEL_H

#include "curses/screens/session.h"

/* Any key stops it, except those bound to `started_by`. */
void sw_go_on_journey(sw_session *session, sw_goal goal, sw_key_action started_by);

void sw_travel_to(sw_session *session, sw_point to);

void sw_explore(sw_session *session);

void sw_rest(sw_session *session);

/* Takes the way down if she is on it, and otherwise travels to it. */
void sw_descend_or_travel(sw_session *session);

#endif
