/* The choice of how many edicts a new run is under. */
#ifndef SW_SCREENS_EDICTS_H
#define SW_SCREENS_EDICTS_H

#include "curses/terminal/terminal.h"
#include "files/profile.h"

/* Returns the number chosen, or `current` if the player backed out. She may choose as many as her
 * wins have unlocked, or as `current` if that is more. */
int sw_choose_edicts(sw_terminal *terminal, const sw_content *content, const sw_profile *profile,
                     int current);

#endif
