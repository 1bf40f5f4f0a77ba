#include "fuzz/targets/hosting.h"

#include <stdlib.h>
#include <string.h>

#include "files/score_table.h"
#include "fuzz/targets/exercise.h"
#include "fuzz/targets/input.h"

static void print_every_table(const sw_score_index *index)
{
    for (sw_table_sort sort = 0; sort < SW_TABLE_SORTS; sort++) {
        const sw_score_table table = sw_score_table_of(index, (sw_table_query){.sort = sort});
        for (size_t i = 0; i < table.count; i++) {
            const sw_score score = sw_score_at(index, table.rows[i].place);
            insist_printable(sw_score_figures(&table, &score, table.rows[i].rank).text);
            insist_printable(sw_score_name_and_cause(&score).text);
        }
        free(table.rows);
    }
}

void fuzz_scores(sw_source input)
{
    sw_errors errors = {0};
    sw_score score = {0};
    sw_score_index index = {0};
    const bool loaded = sw_score_read(input, &score, &errors);
    check_errors(&errors, !loaded);
    if (!loaded)
        return;
    insist(sw_score_index_add(&index, "input.ini", 1, &score), "the index refused a score");
    const sw_score again = sw_score_at(&index, 0);
    insist(again.points == score.points && strcmp(sw_score_name_and_cause(&again).text,
                                                  sw_score_name_and_cause(&score).text) == 0,
           "the index changed a score");
    print_every_table(&index);
    sw_score_index_free(&index);
}

void fuzz_score_index(sw_source input)
{
    sw_text text = {0};
    sw_text_add_bytes(&text, input.size ? input.bytes : "", input.size);
    sw_score_index index = sw_score_index_parse((sw_bytes){text.bytes, text.length});
    print_every_table(&index);
    sw_score_index_free(&index);
}
