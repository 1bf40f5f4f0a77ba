/* Tells the player that a save was damaged or would not load. */
#ifndef SW_SCREENS_DAMAGED_SAVE_H
#define SW_SCREENS_DAMAGED_SAVE_H

#include "curses/screens/next_menu.h"
#include "files/resume.h"

/* Returns where the player chose to go next. */
sw_next_screen sw_show_damaged_save(sw_terminal *terminal, const sw_resumed *resumed);

#endif
