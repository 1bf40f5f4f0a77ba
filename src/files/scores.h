/* The score table. Each run has its own file, so games that end at once cannot conflict. */
#ifndef SW_FILES_SCORES_H
#define SW_FILES_SCORES_H

#include "files/save_slot.h"
#include "files/saved_run.h"

typedef struct sw_score {
    sw_run_id run;
    uint64_t points, depth, turns, seed;
    char date[16], name[SW_PLAYER_NAME_SIZE + 1], cause[400];
    char princess[64]; /* the name of her kind */
    char state[16];    /* as from sw_fate_name */
} sw_score;

/* Best first. The caller frees `items`. */
typedef struct sw_scores {
    sw_score *items;
    size_t count;
    int seed_width;
} sw_scores;

typedef struct sw_score_text {
    char text[640];
} sw_score_text;

/* The princess of a score that names none, as those of release 0.1 do not. */
#define SW_FIRST_PRINCESS "princess"

/* The heading above sw_score_name_and_cause. */
#define SW_SCORE_NAME_HEADING "Who"

/* The score of a run that ended today. */
sw_score sw_score_of(const sw_slot *slot, const sw_stored_run *run);
sw_path sw_score_path(const sw_slot *slot, sw_run_id id);

/* It is not synced. Leaves the cause of a failure in errno. */
bool sw_score_write(const sw_slot *slot, const sw_score *score);

bool sw_score_read(sw_source source, sw_score *score, sw_errors *errors);

/* Reads all that it can, and reports each file that it cannot. */
sw_scores sw_scores_read(const char *state_dir, sw_errors *errors);

/* The two halves of a row. Rank 0 is the heading. The name is in the second half, so that wide
 * characters in it cannot shift the columns. */
sw_score_text sw_score_figures(const sw_scores *scores, size_t rank);
sw_score_text sw_score_name_and_cause(const sw_score *score);

#endif
