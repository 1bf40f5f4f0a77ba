/* The player's one run: finding it, starting another, and seeing it to its end. */
#ifndef SW_CURSES_RUNS_H
#define SW_CURSES_RUNS_H

#include "curses/arguments.h"
#include "curses/screens/session.h"
#include "curses/screens/way_on.h"

/* All zero but for the first four is ready for sw_runs_find. It must stay where it is. */
typedef struct sw_runs {
    const sw_arguments *arguments;
    sw_terminal *terminal;
    sw_errors *errors;  /* any error ends the program */
    const char *aside;  /* mistakes in the settings that have yet to be shown, or NULL */
    sw_materials asked; /* by the command line */
    sw_resumed resumed;
    sw_keeper keeper;
    sw_recorder recorder;
    sw_session session; /* its game is NULL while there is no run */
    bool looked;        /* for a saved run */
    bool unfit;         /* there is one that cannot be loaded, which --new may set aside */
    bool left_lessons;  /* by exiting in the middle of them */

} sw_runs;

/* What a new run is made from. */
typedef struct sw_recipe {
    sw_materials *materials;
    uint64_t seed;
    bool developer;
} sw_recipe;

/* Takes the lock and loads any saved run, the first time that it is called. It draws nothing. */
bool sw_runs_find(sw_runs *runs);

/* Tells of a damaged save, if one was found. Returns `next`, or what the player wants instead. */
sw_next sw_runs_report_damage(sw_runs *runs, sw_next next);

/* Returns the aside, once. */
const char *sw_runs_take_aside(sw_runs *runs);

/* Whether the run in progress is the one that the command line describes. */
bool sw_runs_is_as_asked(const sw_runs *runs);

/* Asks before it ends another run, and keeps that one if the answer is no. */
void sw_runs_start(sw_runs *runs, sw_recipe recipe);

/* What the current run was made from. False if its level file has gone. */
bool sw_runs_recipe(sw_runs *runs, sw_recipe *recipe);

/* Plays the current run until the player leaves it or its end screen. */
sw_next sw_runs_play(sw_runs *runs);

/* Saves, adds an error if that fails, and frees everything. */
void sw_runs_close(sw_runs *runs);

#endif
