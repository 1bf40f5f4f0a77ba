/* The score tables, from which a run's recording can be watched. */
#ifndef SW_SCREENS_SCORES_H
#define SW_SCREENS_SCORES_H

#include "curses/terminal/terminal.h"
#include "files/autosave.h"

/* Opens at the best runs, or at the daily dungeon's table if the current run is of one. That run is
 * selected, if it is in the table. */
void sw_show_scores(sw_terminal *terminal, const sw_autosave *autosave);

#endif
