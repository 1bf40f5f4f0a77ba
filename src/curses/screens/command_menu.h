/* The menu of every command. */
#ifndef SW_SCREENS_COMMAND_MENU_H
#define SW_SCREENS_COMMAND_MENU_H

#include "curses/screens/session.h"

/* Returns SW_NO_ACTION if the player backs out. */
sw_key_action sw_choose_command(sw_session *session);

#endif
