/* The screen after a death or a win. */
#ifndef SW_SCREENS_ENDING_H
#define SW_SCREENS_ENDING_H

#include "curses/screens/session.h"
#include "curses/screens/way_on.h"

/* Returns where the player chose to go next. */
sw_next sw_show_ending(sw_session *session);

#endif
