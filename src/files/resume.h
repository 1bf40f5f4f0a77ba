/* Loads the run in a slot, and replays its journal up to the last turn that was shown. */
#ifndef SW_FILES_RESUME_H
#define SW_FILES_RESUME_H

#include "files/journal.h"
#include "files/save_slot.h"
#include "files/saved_run.h"

typedef enum sw_resume_result {
    SW_FOUND_NOTHING,
    SW_FOUND_RUN,
    SW_FOUND_INCOMPATIBLE, /* an intact save whose data has changed or gone */
    SW_FOUND_UNREADABLE,   /* a save that is newer or cannot be read; leave it alone */
} sw_resume_result;

/* It holds pointers into itself, so it must not be moved or copied. */
typedef struct sw_resumed {
    sw_stored_run run; /* the caller frees its game, and then the assets */
    sw_assets assets;
    bool current;               /* the snapshot on disk has every turn */
    off_t journal;              /* how many bytes of the journal to keep */
    uint64_t lost;              /* commands that could not be played again */
    bool foreign;               /* they were lost because another release wrote them */
    char damage[SW_ERROR_SIZE]; /* what was wrong with a snapshot that was set aside, or "" */
    sw_path kept_as;
} sw_resumed;

/* Changes nothing on disk, except to set damaged snapshots aside. The content of `requested` is
 * reused if the run has the same data folder, or if the run's folder has gone. For an incompatible
 * or unreadable save, the cause is added to `errors`. */
sw_resume_result sw_resume(const sw_slot *slot, const sw_assets *requested, sw_resumed *resumed,
                           sw_errors *errors);

/* Whether the slot has a snapshot that does not belong to this run. */
bool sw_slot_has_other_run(const sw_slot *slot, sw_run_id id);

#endif
