/* The screen after a death or a win. */
#ifndef SW_SCREENS_ENDING_H
#define SW_SCREENS_ENDING_H

#include "curses/screens/next_menu.h"
#include "curses/screens/session.h"

/* Returns where the player chose to go next. */
sw_next_screen sw_show_ending(sw_session *session);

#endif
