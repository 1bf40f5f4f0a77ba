/* Playing the learning level, and its last screen. Only her place in it is saved, in the profile,
 * so any run in progress is untouched. */
#ifndef SW_SCREENS_LESSONS_H
#define SW_SCREENS_LESSONS_H

#include "curses/screens/next_menu.h"
#include "files/profile_store.h"
#include "softwind/game.h"

/* Of the setup it reads the seed and developer mode. The lessons teach the blade and the leap, so
 * they are for the first princess whoever was chosen. `config_warning` may be NULL. */
sw_next_screen sw_give_lessons(sw_terminal *terminal, const sw_content *content,
                               sw_profile_store *profile, sw_setup setup,
                               const char *config_warning, sw_errors *errors);

#endif
