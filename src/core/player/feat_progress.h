/* Counts what she does, and finds the feats that it earns. It counts only what she sees. */
#ifndef SW_PLAYER_FEAT_PROGRESS_H
#define SW_PLAYER_FEAT_PROGRESS_H

#include "dungeon/world.h"

/* All zero is the start of a run. */
typedef struct sw_feat_progress {
    int tallies[SW_SPANS_OF_PLAY][SW_MEASURES];
    const sw_feat *earned[SW_MAX_FEATS]; /* in order */
    int earned_count;
    /* The rest lasts for one command, and so is not saved. */
    int turn_before, favour_before, prizes_before, stakes_before;
    sw_event_type last_harm; /* or SW_EVENT_ANY */
    bool fight_changed;      /* one began or was cleared */
} sw_feat_progress;

/* Call these three for each command: before it, for each of its events, and after it. */
void sw_begin_tally(sw_feat_progress *progress, const sw_world *world);
void sw_tally_event(sw_feat_progress *progress, const sw_world *world, const sw_event *event);
void sw_award_feats(sw_feat_progress *progress, const sw_world *world);

/* Adds a feat to those earned, unless it is among them. */
void sw_earn_feat(sw_feat_progress *progress, const sw_feat *feat);

#endif
