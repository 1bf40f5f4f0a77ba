/* --scores: a table as text or as JSON lines, on stdout. */
#ifndef SW_CURSES_PRINT_SCORES_H
#define SW_CURSES_PRINT_SCORES_H

#include "curses/arguments.h"

/* Prints every score that can be read, and adds an error for each that cannot. */
void sw_print_scores(const sw_arguments *arguments, sw_errors *errors);

#endif
