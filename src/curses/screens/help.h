/* The help screen: every key, the game's own words, and a legend of the map. */
#ifndef SW_SCREENS_HELP_H
#define SW_SCREENS_HELP_H

#include "curses/screens/session.h"

/* Needs only the session's terminal; its game may be NULL. */
void sw_show_help(sw_session *session);

#endif
