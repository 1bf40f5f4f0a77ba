/* The commands since a snapshot, one to a line. softwind-saves(5) describes the format. */
#ifndef SW_FILES_JOURNAL_H
#define SW_FILES_JOURNAL_H

#include <sys/types.h>

#include "softwind/save.h"

/* What a journal belongs to. */
typedef struct sw_journal_label {
    const char *run;
    uint64_t stamp;
} sw_journal_label;

/* Opens a journal for appending, keeping its first `kept` bytes, or starting it afresh if that is
 * 0. Returns the file, or -1 with the cause in errno. */
int sw_journal_open(const char *path, sw_journal_label label, off_t kept);

/* Commands are numbered from 1 for the whole run. After a failure the file must not be added to. */
bool sw_journal_append(int journal, uint64_t serial, sw_command command);

typedef struct sw_journal_progress {
    const sw_content *content;
    sw_game *game;
    sw_journal_label label;
    uint64_t serial; /* of the last command that the game has had */
    uint64_t latest; /* of any command seen, played or not */
    bool foreign;    /* some were skipped, being from another release or other data */
    off_t kept;      /* the bytes of the last journal that are still good */
} sw_journal_progress;

/* Plays the commands that follow `progress->serial`, up to the first damaged line. False, with the
 * cause in errno, if the journal exists but cannot be read. */
bool sw_journal_replay(const char *path, sw_journal_progress *progress);

#endif
