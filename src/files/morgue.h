/* The morgue file: a text record of a finished run, for people to read and share. */
#ifndef SW_FILES_MORGUE_H
#define SW_FILES_MORGUE_H

#include "files/scores.h"

sw_path sw_morgue_path(const sw_slot *slot, sw_run_id id);

/* `screen` may be NULL. It is not synced. Leaves the cause of a failure in errno. */
bool sw_morgue_write(const sw_slot *slot, const sw_saved_run *run, const char *screen);

/* The same, for a run of which only the score is left. */
bool sw_morgue_write_brief(const sw_slot *slot, const sw_score *score);

/* Reads back how the run ended. False if it has no morgue file. */
bool sw_morgue_read_cause(const sw_slot *slot, sw_run_id id, char *cause, size_t size);

#endif
