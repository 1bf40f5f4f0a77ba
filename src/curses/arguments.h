/* The game's command line. */
#ifndef SW_CURSES_ARGUMENTS_H
#define SW_CURSES_ARGUMENTS_H

#include "cli/flags.h"
#include "files/score_table.h"
#include "settings/settings.h"

#define SW_GAME "softwind"

typedef struct sw_arguments {
    bool seeded; /* by --seed, or by --daily, which sets `seed` to the date */
    bool new_run, daily, learn, developer, server, scores, print_settings;
    bool edicts_given;
    uint64_t etude; /* or 0 */
    uint64_t seed, idle_limit, edicts;
    const char *princess, *level, *name, *state_dir, *config, *replay;
    sw_flag_values data;
    bool json; /* these three are for --scores */
    sw_table_sort table;
    const char *day;
    bool watch;
    const char *watched;               /* the name to follow, or NULL to list the games */
    uint64_t recording_space;          /* in MiB, or 0 for no limit */
    const char *settings[SW_SETTINGS]; /* each NULL, or a word to override the file with */
} sw_arguments;

/* False if the program should now exit with `*status`, having printed the help or an error. */
bool sw_read_arguments(char *const *words, sw_arguments *arguments, sw_exit *status);

/* Reads the settings file, and then lets the flags override it. */
void sw_load_settings(const sw_arguments *arguments, sw_settings *settings,
                      sw_errors *config_errors);

/* Whether the flags start a new run at once, skipping the title screen. */
bool sw_arguments_want_new_run(const sw_arguments *arguments);

#endif
