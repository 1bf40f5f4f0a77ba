/* The options screen. Each change takes effect and is written to the settings file at once. */
#ifndef SW_SCREENS_OPTIONS_H
#define SW_SCREENS_OPTIONS_H

#include "curses/terminal/terminal.h"

/* `draw(backdrop)` draws what is behind it. */
void sw_show_options(sw_terminal *terminal, void (*draw)(void *), void *backdrop);

#endif
