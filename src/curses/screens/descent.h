/* The picture of how far down she is, shown for a moment between two levels. */
#ifndef SW_SCREENS_DESCENT_H
#define SW_SCREENS_DESCENT_H

#include "curses/screens/session.h"

/* Any key cuts it short, and is left to be read. It is not shown without animation, in lean mode or
 * to a screen reader. */
void sw_show_descent(sw_session *session);

#endif
