/* The score table, from which any run's recording can be watched. */
#ifndef SW_SCREENS_SCORES_H
#define SW_SCREENS_SCORES_H

#include "curses/terminal/terminal.h"
#include "files/autosave.h"

/* The current run is selected, if it is in the table. */
void sw_show_scores(sw_terminal *terminal, const sw_autosave *autosave);

#endif
