/* Manages the player's one run: loading it, starting another, playing it and recording its end. */
#ifndef SW_CURSES_RUN_MANAGER_H
#define SW_CURSES_RUN_MANAGER_H

#include "curses/arguments.h"
#include "curses/screens/next_menu.h"
#include "curses/screens/session.h"
#include "files/profile_store.h"

/* Set the first four fields, zero the rest, and initialise `profile`. It must not be moved or
 * copied afterwards. */
typedef struct sw_run_manager {
    const sw_arguments *arguments;
    sw_terminal *terminal;
    sw_errors *errors;          /* any error ends the program */
    const char *config_warning; /* errors in the settings, until shown; or NULL */
    sw_assets requested;        /* the assets that the flags name */
    const sw_kind *princess;    /* of `requested`, for the next new run */
    int edicts;                 /* for the next new run */
    sw_resumed resumed;
    sw_autosave autosave;
    sw_profile_store profile;
    sw_recorder recorder;
    sw_session session;      /* its game is NULL while there is no run */
    bool load_attempted;     /* sw_run_manager_load has been called */
    bool incompatible;       /* the save cannot be loaded, and --new may set it aside */
    bool awaits_fallback;    /* `resumed` is from an older snapshot, which she has yet to accept */
    char dropped_turns[200]; /* what resuming had to leave out, or "" */
    bool level_is_etude;     /* the file that --level names has a goal */
} sw_run_manager;

/* What a new run is made from. */
typedef struct sw_run_setup {
    sw_assets *assets;
    uint64_t seed;
    bool developer;
    const sw_kind *princess; /* of `assets` */
    int edicts;
    sw_attempt daily;
} sw_run_setup;

/* Takes the lock and loads any saved run. Later calls do nothing. It draws nothing. */
bool sw_run_manager_load(sw_run_manager *manager);

/* Reports a save that was damaged, would not load or had already ended, if one was found. Returns
 * `next`, or what the player chose instead. */
sw_next_screen sw_run_manager_report_save(sw_run_manager *manager, sw_next_screen next);

/* Returns `config_warning` the first time, and then NULL. */
const char *sw_run_manager_take_warning(sw_run_manager *manager);

/* Whether the run in progress is the one that the command line describes. */
bool sw_run_manager_matches_flags(const sw_run_manager *manager);

/* If a run is in progress, asks before ending it. If the answer is no, that run is kept. */
void sw_run_manager_start(sw_run_manager *manager, sw_run_setup run_setup);

/* What the current run was made from. False if its level file has gone. */
bool sw_run_manager_get_setup(sw_run_manager *manager, sw_run_setup *run_setup);

/* Plays the current run until the player leaves it or its end screen. */
sw_next_screen sw_run_manager_play(sw_run_manager *manager);

/* Saves, adds an error if that fails, and frees everything. */
void sw_run_manager_close(sw_run_manager *manager);

#endif
