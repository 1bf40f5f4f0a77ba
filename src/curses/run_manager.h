/* The player's one run: finding it, starting another, and seeing it to its end. */
#ifndef SW_CURSES_RUN_MANAGER_H
#define SW_CURSES_RUN_MANAGER_H

#include "curses/arguments.h"
#include "curses/screens/next_menu.h"
#include "curses/screens/session.h"

/* All zero but for the first four is ready for sw_run_manager_load. It must stay where it is. */
typedef struct sw_run_manager {
    const sw_arguments *arguments;
    sw_terminal *terminal;
    sw_errors *errors;          /* any error ends the program */
    const char *config_warning; /* mistakes in the settings that have yet to be shown, or NULL */
    sw_assets requested;        /* by the command line */
    sw_resumed resumed;
    sw_autosave autosave;
    sw_recorder recorder;
    sw_session session;       /* its game is NULL while there is no run */
    bool load_attempted;      /* for a saved run */
    bool incompatible;        /* there is one that cannot be loaded, which --new may set aside */
    bool quit_during_lessons; /* by exiting in the middle of them */

} sw_run_manager;

/* What a new run is made from. */
typedef struct sw_run_setup {
    sw_assets *assets;
    uint64_t seed;
    bool developer;
} sw_run_setup;

/* Takes the lock and loads any saved run, the first time that it is called. It draws nothing. */
bool sw_run_manager_load(sw_run_manager *manager);

/* Tells of a damaged save, if one was found. Returns `next`, or what the player wants instead. */
sw_next_screen sw_run_manager_report_damage(sw_run_manager *manager, sw_next_screen next);

/* Returns the aside, once. */
const char *sw_run_manager_take_warning(sw_run_manager *manager);

/* Whether the run in progress is the one that the command line describes. */
bool sw_run_manager_matches_flags(const sw_run_manager *manager);

/* Asks before it ends another run, and keeps that one if the answer is no. */
void sw_run_manager_start(sw_run_manager *manager, sw_run_setup run_setup);

/* What the current run was made from. False if its level file has gone. */
bool sw_run_manager_get_setup(sw_run_manager *manager, sw_run_setup *run_setup);

/* Plays the current run until the player leaves it or its end screen. */
sw_next_screen sw_run_manager_play(sw_run_manager *manager);

/* Saves, adds an error if that fails, and frees everything. */
void sw_run_manager_close(sw_run_manager *manager);

#endif
