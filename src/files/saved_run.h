/* A run as it is saved: the game, its assets, and the snapshot notes that identify them. */
#ifndef SW_FILES_SAVED_RUN_H
#define SW_FILES_SAVED_RUN_H

#include "files/assets.h"
#include "files/date.h"
#include "softwind/save.h"

typedef struct sw_run_id {
    char text[32]; /* digits and dashes, so that it can name a file */
} sw_run_id;

/* A run's attempt at a daily dungeon. All zero is a run of any other. */
typedef struct sw_attempt {
    sw_date date; /* of the dungeon */
    bool retry;   /* her name had tried it before, so the run is not ranked */
    bool secret;  /* it is a server's, whose seed is never shown */
} sw_attempt;

typedef struct sw_saved_run {
    sw_run_id id;
    sw_game *game;           /* NULL if there is no run */
    const sw_assets *assets; /* borrowed */
    uint64_t commands;       /* how many have been done in this run */
    uint64_t played;         /* milliseconds spent playing it */
    sw_attempt daily;
} sw_saved_run;

/* The time in UTC, plus digits that keep apart runs started in the same second. */
sw_run_id sw_fresh_run_id(void);

/* False, leaving `id` as it was, unless the text is digits and dashes. */
bool sw_parse_run_id(const char *text, sw_run_id *id);

/* In milliseconds since 1970, or 0 if the id does not start with a time. */
uint64_t sw_run_start_time(sw_run_id id);

/* An attempt is stored as its date and this word. One without a valid date is read as none. */
const char *sw_attempt_word(sw_attempt attempt);
sw_attempt sw_parse_attempt(const char *date, const char *word);

/* The snapshot's text, which the caller frees; or NULL on failure. */
char *sw_run_save(const sw_saved_run *run);

/* Fills in `run`, except its game and assets. `origin` gets the paths of the assets. */
void sw_run_read_notes(const sw_snapshot *snapshot, sw_saved_run *run, sw_asset_paths *origin);

/* Whether it was given up before its first turn, and so leaves no files. An attempt at the daily
 * dungeon counts all the same. */
bool sw_run_is_false_start(const sw_saved_run *run);

/* False for a false start, and for a run that uses --data, --level or --developer. */
bool sw_run_is_scored(const sw_saved_run *run);

static inline const sw_status *sw_run_status(const sw_saved_run *run)
{
    return sw_view_status(sw_game_view(run->game));
}

#endif
