/* The game's command line. */
#ifndef SW_CURSES_OPTIONS_H
#define SW_CURSES_OPTIONS_H

#include "cli/flags.h"

#define SW_GAME "softwind"

typedef struct sw_options {
    bool new_run, seeded, daily, learn, developer, ascii, scores;
    uint64_t seed;
    const char *level, *data, *name, *state_dir;
} sw_options;

/* False if the program should now exit with `*status`, having printed the help or the mistake. */
bool sw_read_options(char *const *arguments, sw_options *options, sw_exit *status);

/* Whether they lead straight into a new run, rather than to the title. */
bool sw_options_want_new_run(const sw_options *options);

#endif
