/* Loads the run in a slot, and replays its journal up to the last turn that was shown. */
#ifndef SW_FILES_RESUME_H
#define SW_FILES_RESUME_H

#include "files/journal.h"
#include "files/results.h"

typedef enum sw_resume_result {
    SW_FOUND_NOTHING,
    SW_FOUND_RUN,
    SW_FOUND_INCOMPATIBLE, /* an intact save whose data has changed or gone */
    SW_FOUND_UNREADABLE,   /* a save that is newer or cannot be read; leave it alone */
    SW_FOUND_ENDED,        /* an out-of-date save of a run that is known to be over */
} sw_resume_result;

/* It holds pointers into itself, so it must not be moved or copied. */
typedef struct sw_resumed {
    sw_saved_run run; /* the caller frees its game, and then the assets */
    sw_assets assets;
    bool current;                 /* the snapshot on disk has every turn */
    int mods;                     /* how many data folders it was saved with */
    bool level_kinds;             /* it was saved with kinds from its level file */
    bool moved;                   /* its data or level file is now somewhere else */
    off_t journal;                /* how many bytes of the journal to keep */
    uint64_t lost;                /* commands that could not be played again */
    bool disagreed;               /* they were lost to other rules or data, and not to damage */
    bool set_aside[SW_RUN_FILES]; /* the files to keep whole if the run is taken up */
    char refusal[SW_ERROR_SIZE];  /* why a newer, intact snapshot would not load, or "" */
    char damage[SW_ERROR_SIZE];   /* what was wrong with a snapshot that was set aside, or "" */
    sw_path kept_as;
    sw_ending_text ending; /* for SW_FOUND_ENDED */
} sw_resumed;

/* Changes nothing on disk, except to set aside damaged snapshots, and journals that are left with
 * none. The content of `requested` is reused if the run has the same data folders, or if one
 * of the run's has gone. For an incompatible or unreadable save, the cause is added to `errors`. */
sw_resume_result sw_resume(const sw_slot *slot, const sw_assets *requested, sw_resumed *resumed,
                           sw_errors *errors);

/* Whether the slot has a snapshot of some other run, which is not known to be over. */
bool sw_slot_has_other_run(const sw_slot *slot, sw_run_id id);

#endif
