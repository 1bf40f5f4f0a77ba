#include "curses/print_scores.h"

#include <stdio.h>
#include <stdlib.h>

#include "cli/json.h"
#include "files/score_folder.h"

static void print_json(const sw_score *score, uint32_t rank)
{
    sw_json json = {0};
    sw_json_open(&json, NULL, '{');
    if (rank != SW_UNRANKED)
        sw_json_unsigned(&json, "rank", rank);
    sw_json_string(&json, "name", score->name);
    sw_json_string(&json, "princess", score->princess);
    sw_json_unsigned(&json, "edicts", score->edicts);
    sw_json_unsigned(&json, "score", score->points);
    sw_json_unsigned(&json, "depth", score->depth);
    sw_json_unsigned(&json, "turns", score->turns);
    sw_json_string(&json, "state", score->state);
    sw_json_string(&json, "cause", score->cause);
    sw_json_string(&json, "date", score->date);
    if (!score->daily.secret)
        sw_json_seed(&json, score->seed);
    sw_json_string(&json, "daily", score->daily.date.text);
    sw_json_flag(&json, "retry", score->daily.retry);
    sw_json_string(&json, "run", score->run.text);
    sw_json_close(&json, '}');
    putchar('\n');
}

static void print_row(const sw_score_table *table, const sw_score *score, uint32_t rank)
{
    fputs(sw_score_figures(table, score, rank).text, stdout);
    fputs("  ", stdout);
    puts(sw_score_name_and_cause(score).text);
}

void sw_print_scores(const sw_arguments *arguments, sw_errors *errors)
{
    sw_path state_dir;
    sw_find_state_dir(&state_dir, arguments->state_dir);
    sw_score_index index = sw_scores_read(state_dir.text, errors);
    sw_score_table table = sw_score_table_of(
        &index, (sw_table_query){arguments->table, arguments->name, arguments->day});
    if (arguments->table == SW_TABLE_BEST && !arguments->day && !arguments->name)
        table.rank_width = SW_LEAST_RANK_WIDTH; /* where scripts for release 0.1 find its columns */
    if (!table.rows)
        sw_errors_add(errors, NULL, 0, "out of memory");
    if (!arguments->json && table.count)
        puts(sw_score_heading(&table).text);
    else if (!arguments->json && !errors->count)
        puts(index.count ? "No such run has been scored." : "No run has been scored yet.");
    for (size_t i = 0; table.rows && i < table.count; i++) {
        const sw_score score = sw_score_at(&index, table.rows[i].place);
        if (arguments->json)
            print_json(&score, table.rows[i].rank);
        else
            print_row(&table, &score, table.rows[i].rank);
    }
    free(table.rows);
    sw_score_index_free(&index);
}
