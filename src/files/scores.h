/* One run's score. Each has its own file, so games that end at once cannot conflict. */
#ifndef SW_FILES_SCORES_H
#define SW_FILES_SCORES_H

#include "files/save_slot.h"
#include "files/saved_run.h"

enum { SW_MAX_SCORE_EDICTS = 9999 };

typedef struct sw_score {
    sw_run_id run;
    uint64_t points, depth, turns, edicts;
    uint64_t seed;  /* 0 if the daily dungeon's is secret */
    uint64_t ended; /* in milliseconds since 1970 */
    sw_attempt daily;
    char date[16], name[SW_PLAYER_NAME_SIZE + 1], cause[400];
    char princess[64]; /* the name of her kind */
    char state[16];    /* as from sw_fate_name */
} sw_score;

/* The princess of a score that names none, as those of release 0.1 do not. */
#define SW_FIRST_PRINCESS "princess"

typedef struct sw_seed_text {
    char text[24];
} sw_seed_text;

/* The seed's digits, or "secret" for a server's daily dungeon. */
sw_seed_text sw_show_seed(uint64_t seed, sw_attempt daily);

/* The score of a run that has just ended. */
sw_score sw_score_of(const sw_slot *slot, const sw_saved_run *run);
sw_path sw_score_path(const sw_slot *slot, sw_run_id id);

/* It is not synced. Leaves the cause of a failure in errno. */
bool sw_score_write(const sw_slot *slot, const sw_score *score);

/* All of the score's text is made printable. */
bool sw_score_read(sw_source source, sw_score *score, sw_errors *errors);

/* False if that run has no score file that can be read. */
bool sw_score_load(const sw_slot *slot, sw_run_id id, sw_score *score);

#endif
