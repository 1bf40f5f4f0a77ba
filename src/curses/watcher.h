/* --watch: lists the games being played, or follows one. */
#ifndef SW_CURSES_WATCHER_H
#define SW_CURSES_WATCHER_H

#include "curses/arguments.h"
#include "curses/terminal/terminal.h"

/* With no name it prints the list, except that under --server a terminal is given a menu. */
void sw_watch(const sw_arguments *arguments, sw_terminal *terminal, sw_errors *errors);

#endif
