/* The game's command line. */
#ifndef SW_CURSES_OPTIONS_H
#define SW_CURSES_OPTIONS_H

#include "cli/flags.h"

#define SW_GAME "softwind"

typedef struct sw_options {
    bool new_run, seeded, learn, developer, ascii;
    uint64_t seed;
    const char *level, *data;
} sw_options;

/* False if the program should now exit with `*status`, having printed the help or the mistake. */
bool sw_read_options(char *const *arguments, sw_options *options, sw_exit *status);

#endif
