/* Asks what to do about a turn that could not be saved. */
#ifndef SW_SCREENS_UNSAVED_H
#define SW_SCREENS_UNSAVED_H

#include "curses/terminal/terminal.h"
#include "files/autosave.h"

/* Shows nothing of the game. It returns true if she agrees to play on unsaved, and false once the
 * turn is saved after all or the terminal is quitting. */
bool sw_ask_to_play_unsaved(sw_terminal *terminal, sw_autosave *autosave);

#endif
