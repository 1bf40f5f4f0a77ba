/* A table of scores: some of those in an index, in some order, and the text of its rows. */
#ifndef SW_FILES_SCORE_TABLE_H
#define SW_FILES_SCORE_TABLE_H

#include "files/score_index.h"

typedef enum sw_table_sort {
    SW_TABLE_BEST,
    SW_TABLE_RECENT,  /* the latest to end first */
    SW_TABLE_PLAYERS, /* the best run of each name */
    SW_TABLE_DAYS,    /* the best run of each day, the latest day first */
    SW_TABLE_DAILY,   /* runs of the daily dungeon, the latest day first, ranked within their day */
    SW_TABLE_SORTS
} sw_table_sort;

/* As --table spells them, and then NULL. */
extern const char *const sw_table_names[SW_TABLE_SORTS + 1];

typedef struct sw_table_query {
    sw_table_sort sort;
    const char *name; /* only this player's runs, unless NULL */
    const char *day;  /* only those that ended on this day, or are of its daily dungeon; or NULL */
} sw_table_query;

enum { SW_UNRANKED = 0 };

typedef struct sw_table_row {
    uint32_t place; /* in the index */
    uint32_t rank;  /* among all runs, or all of one daily dungeon; SW_UNRANKED for a retry */
} sw_table_row;

enum { SW_LEAST_RANK_WIDTH = 3 };

/* The caller frees `rows`, which is NULL if there was no memory. */
typedef struct sw_score_table {
    sw_table_row *rows;
    size_t count;
    int rank_width, seed_width;
} sw_score_table;

/* `index` must be best first. */
sw_score_table sw_score_table_of(const sw_score_index *index, sw_table_query query);

typedef struct sw_score_text {
    char text[640];
} sw_score_text;

/* The heading above both halves of a row. */
sw_score_text sw_score_heading(const sw_score_table *table);

/* The two halves of a row. The name is in the second half, so that wide characters in it cannot
 * shift the columns. As in release 0.1 that half starts with the name and ends with the cause. */
sw_score_text sw_score_figures(const sw_score_table *table, const sw_score *score, uint32_t rank);
sw_score_text sw_score_name_and_cause(const sw_score *score);

#endif
