/* The course of a sitting: from the title or a saved run, through runs, and out again. */
#ifndef SW_CURSES_MAIN_LOOP_H
#define SW_CURSES_MAIN_LOOP_H

#include "curses/arguments.h"
#include "curses/terminal/terminal.h"

/* Opens the terminal and closes it again. `config_errors` in the settings are shown, and stop
 * nothing.
 */
void sw_main_loop(const sw_arguments *arguments, sw_terminal *terminal,
                  const sw_errors *config_errors, sw_errors *errors);

#endif
