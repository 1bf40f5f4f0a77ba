/* One step of hers. */
#ifndef SW_SCREENS_STEP_H
#define SW_SCREENS_STEP_H

#include "curses/screens/session.h"

/* Stepping into a chest opens its menu, whether this step or an earlier one revealed the choice. */
void sw_take_step(sw_session *session, sw_direction direction);

#endif
