/* What a finished run leaves: its score and its morgue file. Both are named after the run, and
 * neither is written twice. Whatever returns false for a failure leaves the cause in errno. */
#ifndef SW_FILES_RESULTS_H
#define SW_FILES_RESULTS_H

#include "files/scores.h"

/* Sets room aside for them, as far as there is any, unless that has been done. */
void sw_results_reserve(const sw_slot *slot);

/* Writes them without waiting for the disk, into that room if need be. `screen` may be NULL. */
bool sw_results_write(const sw_slot *slot, const sw_stored_run *run, const char *screen);
bool sw_results_sync(const sw_slot *slot, const sw_stored_run *run);

/* Writes the results of each run that has only an end marker, and removes the marker. */
bool sw_results_settle(const sw_slot *slot);

typedef struct sw_ending_text {
    char text[400]; /* "killed by a death fly" */
} sw_ending_text;

/* Whether a score, a morgue file or an end marker shows that a run is over, and if so how. */
bool sw_results_find(const sw_slot *slot, sw_run_id id, sw_ending_text *ending);

#endif
