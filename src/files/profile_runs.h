/* What a run adds to a profile. Any but a developer's adds to the book, and only one that is scored
 * adds feats or counts toward the totals. */
#ifndef SW_FILES_PROFILE_RUNS_H
#define SW_FILES_PROFILE_RUNS_H

#include "files/profile_store.h"

/* Adds what she has met and earned so far, and the result if there is one. It may be called for the
 * same run again and again. It saves nothing. */
void sw_profile_add_run(sw_profile_store *store, const sw_slot *slot, const sw_saved_run *run);

/* Counts a run of which only its score is left, if that can be read. */
void sw_profile_add_score(sw_profile_store *store, const sw_slot *slot, sw_run_id id);

/* Adds the feats that her wins must have earned, for wins that are known only from their scores. */
void sw_profile_add_feats_of_wins(sw_profile_store *store, const sw_content *content);

/* Whether the run has earned this feat, and no earlier one had. */
bool sw_is_new_feat(sw_profile_store *store, const sw_saved_run *run, const char *feat);

#endif
