/* The history of a run: the kinds that she has met or seen die, and each level's statistics (its
 * chapter). */
#ifndef SW_PLAYER_RUN_HISTORY_H
#define SW_PLAYER_RUN_HISTORY_H

#include "dungeon/world.h"
#include "player/crawl.h"
#include "player/feat_progress.h"

/* All zero is the start of a run. */
typedef struct sw_run_history {
    bool met[SW_MAX_KINDS];
    uint16_t kills[SW_MAX_KINDS];
    sw_chapter chapters[SW_MAX_DEPTH]; /* from depth 1; with no name if she was never there */
    char names[SW_MAX_DEPTH][SW_PLACE_NAME_SIZE + 1];
    sw_feat_progress feats;
} sw_run_history;

/* Returns the chapter, to be filled in. */
sw_chapter *sw_open_chapter(sw_run_history *history, int depth, const char *name);

void sw_history_add_event(sw_run_history *history, const sw_world *world, const sw_event *event);
void sw_history_update(sw_run_history *history, const sw_world *world);

/* Records that she has met a kind. A new kind of monster is announced in `crawl`, unless that is
 * NULL. */
void sw_note_kind_met(sw_run_history *history, const sw_world *world, const sw_kind *kind,
                      sw_crawl *crawl);

#endif
