/* Calls the screen or submits the command for each action that a key can have. */
#ifndef SW_SCREENS_DISPATCH_H
#define SW_SCREENS_DISPATCH_H

#include "curses/screens/session.h"

/* `action` must not be SW_NO_ACTION. */
void sw_dispatch(sw_session *session, sw_key_action action);

#endif
