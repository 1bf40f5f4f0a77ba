/* The title screen. */
#ifndef SW_SCREENS_TITLE_H
#define SW_SCREENS_TITLE_H

#include "curses/screens/way_on.h"
#include "files/keeper.h"

/* Returns where the player chose to go next. */
sw_next sw_show_title(sw_terminal *terminal, const sw_keeper *keeper);

#endif
