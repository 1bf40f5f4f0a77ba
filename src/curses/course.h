/* The course of a sitting: from the title or a saved run, through runs, and out again. */
#ifndef SW_CURSES_COURSE_H
#define SW_CURSES_COURSE_H

#include "curses/arguments.h"
#include "curses/terminal/terminal.h"

/* Opens the terminal and closes it again. `mistakes` in the settings are shown, and stop nothing.
 */
void sw_run_course(const sw_arguments *arguments, sw_terminal *terminal, const sw_errors *mistakes,
                   sw_errors *errors);

#endif
