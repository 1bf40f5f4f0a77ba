/* The commands since a snapshot, one to a line. softwind-saves(5) describes the format. */
#ifndef SW_FILES_JOURNAL_H
#define SW_FILES_JOURNAL_H

#include <sys/types.h>

#include "files/saved_run.h"

/* The format that is written. Every earlier one is read. */
enum { SW_JOURNAL_FORMAT = 2 };

/* Opens a journal for appending, keeping its first `kept` bytes, or starting it afresh if that is
 * 0. Returns the file, or -1 with the cause in errno. */
int sw_journal_open(const char *path, const sw_saved_run *run, off_t kept);

/* Appends the run's latest command. After a failure the file must not be added to. */
bool sw_journal_append(int journal, const sw_saved_run *run, sw_command command);

/* Why a replay would go no further. */
typedef enum sw_replay_stop {
    SW_REPLAY_NOT_STOPPED,
    SW_REPLAY_REFUSED,  /* the game did not accept a command, and is unchanged by it */
    SW_REPLAY_OVERSHOT, /* a command had another result, so the game has gone one too far */
} sw_replay_stop;

/* A replay of one or more journals. Set the first two fields and zero the rest. */
typedef struct sw_journal_progress {
    sw_saved_run *run; /* its `commands` counts those that were played and agreed */
    uint64_t limit;    /* no command with a higher number is played */
    uint64_t latest;   /* the highest number of any command, played or not */
    sw_replay_stop stop;
} sw_journal_progress;

/* What one journal was found to be. */
typedef struct sw_journal_report {
    off_t kept;     /* the bytes that may be appended to, or 0 if it must start afresh */
    bool set_aside; /* it has lines that were damaged, left out or unchecked: keep it whole */
} sw_journal_report;

/* Plays the commands that follow the run's latest, as long as each is there, is accepted, and has
 * the result that she saw. A line of format 1 does not say what she saw, and is trusted unless it
 * kills her. False, with the cause in `errors`, if the journal is unreadable or of a later format.
 */
bool sw_journal_replay(const char *path, sw_journal_progress *progress, sw_journal_report *report,
                       sw_errors *errors);

#endif
