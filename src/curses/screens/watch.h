/* Follows a game while it is being played. */
#ifndef SW_SCREENS_WATCH_H
#define SW_SCREENS_WATCH_H

#include "curses/terminal/terminal.h"

/* Follows a name from run to run, until the watcher leaves. */
void sw_follow_player(sw_terminal *terminal, const char *state_dir, const char *name);

#endif
