/* The wide-character curses, for the files of this folder alone. */
#ifndef SW_TERMINAL_NCURSES_H
#define SW_TERMINAL_NCURSES_H

#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
#include <curses.h>

#endif
