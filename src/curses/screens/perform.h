/* Calls the screen or submits the command for each action that a key can have. */
#ifndef SW_SCREENS_PERFORM_H
#define SW_SCREENS_PERFORM_H

#include "curses/screens/session.h"

/* `action` must not be SW_NO_ACTION. */
void sw_perform(sw_session *session, sw_action action);

#endif
