/* Choosing somewhere to travel to: from a list, or on the whole map. */
#ifndef SW_SCREENS_PLACES_H
#define SW_SCREENS_PLACES_H

#include "curses/screens/session.h"

void sw_go_to_place(sw_session *session);

void sw_show_whole_map(sw_session *session);

#endif
