/* The main loop: goes between the title screen, runs and scores until the player quits. */
#ifndef SW_CURSES_MAIN_LOOP_H
#define SW_CURSES_MAIN_LOOP_H

#include "curses/arguments.h"
#include "curses/terminal/terminal.h"

/* Opens the terminal and closes it again. `config_errors` are shown but are not fatal. Fatal errors
 * are added to `errors`. */
void sw_main_loop(const sw_arguments *arguments, sw_terminal *terminal,
                  const sw_errors *config_errors, sw_errors *errors);

#endif
