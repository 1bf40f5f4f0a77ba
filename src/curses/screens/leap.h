/* Asks which way to leap, showing the forecast for each, and then leaps. */
#ifndef SW_SCREENS_LEAP_H
#define SW_SCREENS_LEAP_H

#include "curses/screens/session.h"

void sw_leap(sw_session *session);

#endif
