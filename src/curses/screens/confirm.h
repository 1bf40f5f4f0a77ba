/* Questions of yes or no. */
#ifndef SW_SCREENS_CONFIRM_H
#define SW_SCREENS_CONFIRM_H

#include "curses/terminal/terminal.h"

/* Asks on the last rows, over what `draw` draws unless that is NULL. Only y means yes, unless y is
 * bound to a move. Enter offers both answers as a menu. */
bool sw_confirm(sw_terminal *terminal, const char *question, void (*draw)(void *), void *backdrop);

#endif
