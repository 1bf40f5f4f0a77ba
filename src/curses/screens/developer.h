/* Developer mode's menus. */
#ifndef SW_SCREENS_DEVELOPER_H
#define SW_SCREENS_DEVELOPER_H

#include "curses/screens/session.h"

void sw_jump_to_depth(sw_session *session);

void sw_place_object(sw_session *session);

#endif
