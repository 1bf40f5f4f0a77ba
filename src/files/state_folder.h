/* Where each thing is in the state folder. softwind-saves(5) describes them. */
#ifndef SW_FILES_STATE_FOLDER_H
#define SW_FILES_STATE_FOLDER_H

#include "files/disk.h"

typedef enum sw_state_place {
    SW_STATE_RUNS, /* these three have an entry for each player's name */
    SW_STATE_PROFILES,
    SW_STATE_PLAYING,
    SW_STATE_SCORES, /* these four have one for each run's id */
    SW_STATE_MORGUES,
    SW_STATE_RECORDINGS,
    SW_STATE_WITHHELD,
    SW_STATE_DAILY,        /* this has one for each date */
    SW_STATE_DAILY_SECRET, /* these three are single files */
    SW_STATE_SCORE_INDEX,
    SW_STATE_XLOGFILE,
} sw_state_place;

/* Each of these gives "" if the folder is "" or the path is too long, so that using it fails. */
sw_path sw_state_path(const char *state_dir, sw_state_place place);

/* The entry for a name, id or date. `name` is escaped, so that it cannot lead out of the folder. */
sw_path sw_state_entry(const char *state_dir, sw_state_place place, const char *name);

/* The same, in any folder and with no suffix. */
sw_path sw_entry_named(const char *folder, const char *name);

#endif
