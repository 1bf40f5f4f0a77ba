/* The message history. */
#ifndef SW_SCREENS_HISTORY_H
#define SW_SCREENS_HISTORY_H

#include "curses/screens/session.h"

void sw_show_history(sw_session *session);

#endif
