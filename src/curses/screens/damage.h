/* Tells the player that a save was damaged. */
#ifndef SW_SCREENS_DAMAGE_H
#define SW_SCREENS_DAMAGE_H

#include "curses/screens/way_on.h"
#include "files/resume.h"

/* Returns where the player chose to go next. */
sw_next sw_show_damage(sw_terminal *terminal, const sw_resumed *resumed);

#endif
