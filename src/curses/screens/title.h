/* The title screen. */
#ifndef SW_SCREENS_TITLE_H
#define SW_SCREENS_TITLE_H

#include "curses/screens/next_menu.h"
#include "files/autosave.h"

/* Returns where the player chose to go next. She may also change `*princess` to another of
 * `content`. */
sw_next_screen sw_show_title(sw_terminal *terminal, const sw_autosave *autosave,
                             const sw_content *content, const sw_kind **princess);

#endif
