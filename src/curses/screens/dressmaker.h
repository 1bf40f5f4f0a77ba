/* The dressmaker's wares, to browse and buy. */
#ifndef SW_SCREENS_DRESSMAKER_H
#define SW_SCREENS_DRESSMAKER_H

#include "curses/screens/session.h"

/* If a dressmaker stands on that tile beside her, shows the wares until the player leaves, and
 * returns true. Browsing takes no turn. */
bool sw_visit_dressmaker(sw_session *session, sw_point at);

#endif
