#include "files/score_table.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/text.h"

const char *const sw_table_names[] = {"best", "recent", "players", "days", "daily", NULL};

/* A row with what it is sorted by, since qsort passes no context. */
typedef struct keyed_row {
    const char *group; /* its name or day; or its id, to settle ties among recent runs */
    uint64_t ended;    /* in the table of recent runs */
    sw_table_row row;
} keyed_row;

static int by_place(const void *first, const void *second)
{
    const keyed_row *a = first;
    const keyed_row *b = second;
    return (a->row.place > b->row.place) - (a->row.place < b->row.place);
}

static int last_group_first(const void *first, const void *second)
{
    const int order = strcmp(((const keyed_row *)second)->group, ((const keyed_row *)first)->group);
    return order ? order : by_place(first, second);
}

static int latest_first(const void *first, const void *second)
{
    const keyed_row *a = first;
    const keyed_row *b = second;
    return a->ended != b->ended ? (a->ended < b->ended) - (a->ended > b->ended)
                                : last_group_first(a, b);
}

static bool has(const sw_score_index *index, size_t place, sw_score_field field, const char *text)
{
    return !text || strcmp(sw_score_field_of(index, &index->entries[place], field), text) == 0;
}

/* A daily dungeon's runs are all kept for now, to be ranked before they are narrowed to a name. */
static size_t gather(const sw_score_index *index, sw_table_query query, keyed_row *rows)
{
    static const sw_score_field groups[SW_TABLE_SORTS] = {[SW_TABLE_RECENT] = SW_SCORE_RUN,
                                                          [SW_TABLE_PLAYERS] = SW_SCORE_NAME,
                                                          [SW_TABLE_DAYS] = SW_SCORE_DATE,
                                                          [SW_TABLE_DAILY] = SW_SCORE_DAILY};
    const bool daily = query.sort == SW_TABLE_DAILY;
    const sw_score_field day = daily ? SW_SCORE_DAILY : SW_SCORE_DATE;
    const sw_score_field group = groups[query.sort];
    size_t count = 0;
    for (uint32_t i = 0; i < index->count; i++) {
        const sw_score_entry *entry = &index->entries[i];
        if (has(index, i, day, query.day) &&
            (daily ? !has(index, i, day, "") : has(index, i, SW_SCORE_NAME, query.name)))
            rows[count++] = (keyed_row){sw_score_field_of(index, entry, group),
                                        entry->ended,
                                        {i, entry->retry ? SW_UNRANKED : i + 1}};
    }
    return count;
}

/* Both take rows that are sorted by group, and return how many they kept. */
static size_t keep_best_of_each(keyed_row *rows, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (!kept || strcmp(rows[i].group, rows[kept - 1].group) != 0)
            rows[kept++] = rows[i];
    return kept;
}

static size_t rank_each_day(const sw_score_index *index, const char *name, keyed_row *rows,
                            size_t count)
{
    size_t kept = 0;
    uint32_t rank = 0;
    const char *day = "";
    for (size_t i = 0; i < count; i++) {
        rank = strcmp(rows[i].group, day) == 0 ? rank + 1 : 1;
        day = rows[i].group;
        if (rows[i].row.rank != SW_UNRANKED)
            rows[i].row.rank = rank;
        if (has(index, rows[i].row.place, SW_SCORE_NAME, name))
            rows[kept++] = rows[i];
    }
    return kept;
}

static size_t arrange(const sw_score_index *index, sw_table_query query, keyed_row *rows)
{
    size_t count = gather(index, query, rows);
    if (query.sort != SW_TABLE_BEST)
        qsort(rows, count, sizeof *rows,
              query.sort == SW_TABLE_RECENT ? latest_first : last_group_first);
    if (query.sort == SW_TABLE_DAILY)
        return rank_each_day(index, query.name, rows, count);
    if (query.sort == SW_TABLE_PLAYERS || query.sort == SW_TABLE_DAYS)
        count = keep_best_of_each(rows, count);
    if (query.sort == SW_TABLE_PLAYERS)
        qsort(rows, count, sizeof *rows, by_place);
    return count;
}

sw_score_table sw_score_table_of(const sw_score_index *index, sw_table_query query)
{
    sw_score_table table = {.rank_width = SW_LEAST_RANK_WIDTH, .seed_width = 9};
    uint32_t last_rank = 0;
    keyed_row *rows = malloc((index->count + 1) * sizeof *rows);
    const size_t count = rows ? arrange(index, query, rows) : 0;
    table.rows = rows ? malloc((count + 1) * sizeof *table.rows) : NULL;
    for (; table.rows && table.count < count; table.count++) {
        const sw_table_row row = table.rows[table.count] = rows[table.count].row;
        table.seed_width = sw_max(table.seed_width, index->entries[row.place].seed_digits);
        last_rank = row.rank > last_rank ? row.rank : last_rank;
    }
    table.rank_width = sw_max(table.rank_width, snprintf(NULL, 0, "%" PRIu32, last_rank));
    free(rows);
    return table;
}

sw_score_text sw_score_heading(const sw_score_table *table)
{
    sw_score_text row;
    snprintf(row.text, sizeof row.text, "%*s Score Depth Turns Ended      %*s  Who",
             sw_min(table->rank_width, 10), "#", sw_min(table->seed_width, 20), "Seed");
    return row;
}

sw_score_text sw_score_figures(const sw_score_table *table, const sw_score *score, uint32_t rank)
{
    sw_score_text row;
    char place[12] = "-";
    if (rank != SW_UNRANKED)
        snprintf(place, sizeof place, "%" PRIu32, rank);
    snprintf(row.text, sizeof row.text, "%*s %5" PRIu64 " %5" PRIu64 " %5" PRIu64 " %-10s %*s",
             sw_min(table->rank_width, 10), place, score->points, score->depth, score->turns,
             score->date, sw_min(table->seed_width, 20),
             sw_show_seed(score->seed, score->daily).text);
    return row;
}

sw_score_text sw_score_name_and_cause(const sw_score *score)
{
    sw_score_text row;
    char princess[sizeof score->princess + 16] = "";
    char edicts[48] = "";
    if (strcmp(score->princess, SW_FIRST_PRINCESS) != 0)
        snprintf(princess, sizeof princess, "as the %s, ", score->princess);
    if (score->edicts)
        snprintf(edicts, sizeof edicts, "under %d edict%s, ", (int)score->edicts,
                 sw_plural_s((int)score->edicts));
    snprintf(row.text, sizeof row.text, "%s, %s%s%s%s", score->name, princess, edicts,
             score->daily.retry ? "daily retry, " : "", score->cause);
    return row;
}
