/* Shows on the map, one at a time, the moves that would have saved her. */
#ifndef SW_SCREENS_HINDSIGHT_H
#define SW_SCREENS_HINDSIGHT_H

#include "curses/screens/session.h"

/* `found` is from the session's hindsight, and has some moves. */
void sw_show_saving_moves(const sw_session *session, const sw_saving_moves *found);

#endif
