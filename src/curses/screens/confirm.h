/* Questions of yes or no. */
#ifndef SW_SCREENS_CONFIRM_H
#define SW_SCREENS_CONFIRM_H

#include "curses/terminal/terminal.h"

/* Asks on the last row of what `draw`, unless NULL, draws. Only y is yes, and not even that if it
 * is a movement key. Enter offers both answers as a menu. */
bool sw_confirm(sw_terminal *terminal, const char *question, void (*draw)(void *), void *backdrop);

#endif
