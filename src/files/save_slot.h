/* The save folder of one player name: its lock, and the files of its one run. */
#ifndef SW_FILES_SAVE_SLOT_H
#define SW_FILES_SAVE_SLOT_H

#include "files/lock.h"
#include "files/paths.h"

/* Snapshots come first, newest to oldest. */
typedef enum sw_run_file {
    SW_DRAFT, /* a snapshot that was written without waiting for the disk */
    SW_SNAPSHOT,
    SW_PREVIOUS,
    SW_PREVIOUS_JOURNAL,
    SW_JOURNAL,
    SW_OVER,        /* an empty file, by which release 0.1 said that the run had ended */
    SW_UNFINISHED,  /* a snapshot that is still being written */
    SW_SCORE_ROOM,  /* filler, which the score is written over if the disk is full */
    SW_MORGUE_ROOM, /* the same for the morgue file */
    SW_XLOG_ROOM,   /* and for the line that waits to go into the xlogfile */
    SW_LOCK,
    SW_RUN_FILES
} sw_run_file;

typedef struct sw_slot {
    sw_path state_dir, folder;
    const char *name;
    int lock; /* or -1 */
    sw_lock_report lock_report;
} sw_slot;

/* Does no I/O. `chosen` is as for sw_find_state_dir, and `name` is borrowed. */
void sw_slot_init(sw_slot *slot, const char *chosen, const char *name);

/* Makes the folder and takes the lock, unless it has them already. It waits this long for another
 * holder. After a failure either `lock_report.holder` or errno says why. */
bool sw_slot_lock(sw_slot *slot, int milliseconds);
void sw_slot_unlock(sw_slot *slot);

sw_path sw_slot_path(const sw_slot *slot, sw_run_file file);
bool sw_slot_has(const sw_slot *slot, sw_run_file file);

/* These leave the cause of a failure in errno. A missing file is not a failure. */
bool sw_slot_move(const sw_slot *slot, sw_run_file from, sw_run_file to);
bool sw_slot_remove(const sw_slot *slot, sw_run_file file);

/* Removes the run's files, oldest first, so that an interruption cannot restore an earlier turn. */
bool sw_slot_clear(const sw_slot *slot);

/* Renames a file, untouched, to a name that nothing will ever read or overwrite. */
bool sw_slot_set_aside(const sw_slot *slot, sw_run_file file, sw_path *kept_as);

#endif
