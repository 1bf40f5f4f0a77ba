/* Questions of yes or no. */
#ifndef SW_SCREENS_QUESTION_H
#define SW_SCREENS_QUESTION_H

#include "curses/terminal/terminal.h"

/* Asks on the last row of what `draw`, unless NULL, draws. Only y is yes, and not even that if it
 * is a movement key. Enter offers both answers as a menu. */
bool sw_ask_yes(sw_terminal *terminal, const char *question, void (*draw)(void *), void *backdrop);

#endif
