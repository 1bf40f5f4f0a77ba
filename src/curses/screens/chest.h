/* The choice between two items at a chest. */
#ifndef SW_SCREENS_CHEST_H
#define SW_SCREENS_CHEST_H

#include "curses/screens/session.h"

/* If a chest that way is offering a choice, asks for it and returns true. */
bool sw_choose_at_chest(sw_session *session, sw_direction direction);

#endif
