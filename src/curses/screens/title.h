/* The title screen. */
#ifndef SW_SCREENS_TITLE_H
#define SW_SCREENS_TITLE_H

#include "curses/screens/next_menu.h"
#include "files/autosave.h"
#include "files/profile_store.h"

/* Returns where the player chose to go next. She may also change `*princess` to another of
 * those in `assets`, and how many `*edicts` a new run has. */
sw_next_screen sw_show_title(sw_terminal *terminal, const sw_autosave *autosave,
                             const sw_assets *assets, sw_profile_store *store,
                             const sw_kind **princess, int *edicts);

#endif
