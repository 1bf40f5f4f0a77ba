/* What a finished run leaves: its score, its morgue file and a line of the xlogfile. None is
 * written twice, and a false start leaves none. Whatever returns false for a failure leaves the
 * cause in errno. */
#ifndef SW_FILES_RESULTS_H
#define SW_FILES_RESULTS_H

#include "files/scores.h"

/* Sets room aside for them, as far as there is any, unless that has been done. */
void sw_results_reserve(const sw_slot *slot);

/* Writes them without waiting for the disk, into that room if need be. `screen` may be NULL. The
 * xlogfile's line is left waiting for sw_results_settle. */
bool sw_results_write(const sw_slot *slot, const sw_saved_run *run, const char *screen);
bool sw_results_sync(const sw_slot *slot, const sw_saved_run *run);

/* Writes the results of each run that has only an end marker, and removes the marker. Then
 * adds any waiting lines to the xlogfile. */
bool sw_results_settle(const sw_slot *slot);

typedef struct sw_ending_text {
    char text[400]; /* "killed by a death fly" */
} sw_ending_text;

/* Whether a score, a morgue file or an end marker shows that a run is over, and if so how. */
bool sw_results_find(const sw_slot *slot, sw_run_id id, sw_ending_text *ending);

#endif
