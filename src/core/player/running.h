/* Running: which way a hall goes on, and where there is reason to stop. */
#ifndef SW_PLAYER_RUNNING_H
#define SW_PLAYER_RUNNING_H

#include "softwind/view.h"

/* She has just stepped in `*direction`. Turns it round any bend, or returns false to stop. */
bool sw_run_on(const sw_view *view, sw_direction *direction);

#endif
