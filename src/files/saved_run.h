/* A run as it is kept on disk: a game, what it was made from, and the notes that say so. */
#ifndef SW_FILES_SAVED_RUN_H
#define SW_FILES_SAVED_RUN_H

#include "files/assets.h"
#include "softwind/save.h"

typedef struct sw_run_id {
    char text[32]; /* digits and dashes, so that it can name a file */
} sw_run_id;

typedef struct sw_stored_run {
    sw_run_id id;
    sw_game *game;           /* NULL if there is no run */
    const sw_assets *assets; /* borrowed */
    uint64_t commands;       /* how many it has had */
} sw_stored_run;

/* The time in UTC, and enough besides that no two runs share one. */
sw_run_id sw_fresh_run_id(void);

/* As from sw_game_save. */
char *sw_run_save(const sw_stored_run *run);

/* Fills in all but the game and the materials, and says what those were made from. */
void sw_run_read_notes(const sw_snapshot *snapshot, sw_stored_run *run, sw_asset_paths *origin);

/* Only the game as everyone has it is scored. */
bool sw_run_is_scored(const sw_stored_run *run);

static inline const sw_status *sw_run_status(const sw_stored_run *run)
{
    return sw_view_status(sw_game_view(run->game));
}

#endif
