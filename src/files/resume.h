/* Finds the run in a slot, and brings it back to the last turn that was shown. */
#ifndef SW_FILES_RESUME_H
#define SW_FILES_RESUME_H

#include "files/journal.h"
#include "files/save_slot.h"
#include "files/saved_run.h"

typedef enum sw_resume_result {
    SW_FOUND_NOTHING,
    SW_FOUND_RUN,
    SW_FOUND_INCOMPATIBLE, /* a whole save that does not fit its data, or whose data has gone */
    SW_FOUND_UNREADABLE,   /* one that is newer or cannot be read, and must not be touched */
} sw_resume_result;

/* It points into itself, so it must stay where it is. */
typedef struct sw_resumed {
    sw_stored_run run; /* the caller frees its game, and then the materials */
    sw_assets assets;
    bool current;               /* the snapshot on disk has every turn */
    off_t journal;              /* how many bytes of the journal to keep */
    uint64_t lost;              /* commands that could not be played again */
    bool foreign;               /* because another release wrote them */
    char damage[SW_ERROR_SIZE]; /* what was wrong with a snapshot that was set aside, or "" */
    sw_path kept_as;
} sw_resumed;

/* Changes nothing on disk but to set damaged snapshots aside. The content of `requested` is shared
 * if it is the same, and stands in for a data folder that has gone. The last two results come with
 * their cause in `errors`. */
sw_resume_result sw_resume(const sw_slot *slot, const sw_assets *requested, sw_resumed *resumed,
                           sw_errors *errors);

/* Whether the slot has a snapshot that does not belong to this run. */
bool sw_slot_has_other_run(const sw_slot *slot, sw_run_id id);

#endif
