#include "fuzz/targets/hosting.h"

#include <stdlib.h>
#include <string.h>

#include "curses/words/recorded_words.h"
#include "files/daily.h"
#include "files/end_marker.h"
#include "files/live_games.h"
#include "files/score_table.h"
#include "fuzz/targets/exercise.h"
#include "fuzz/targets/input.h"
#include "recording/tail.h"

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

void fuzz_watch(sw_source input)
{
    const sw_text text = with_checks(input, SW_RECORDING_HEADING "2\n", add_frame_check);
    const size_t piece = 1 + seed_of(input) % text.length;
    sw_tail tail = {0};
    for (size_t end = 0, pieces = 0; end < text.length; pieces++) {
        end = pieces < 8 && end + piece < text.length ? end + piece : text.length;
        const size_t start = (size_t)tail.offset;
        if (!sw_tail_take(&tail, (sw_bytes){text.bytes + start, end - start}))
            continue;
        const sw_picture *picture = &tail.history.latest;
        insist(picture->cursor.x < picture->size.x && picture->cursor.y < picture->size.y,
               "the cursor is outside");
        insist_printable(sw_recorded_status(picture).text);
        insist_printable(sw_recorded_news(picture).text);
    }
    sw_tail_free(&tail);
    free(text.bytes);
}

void fuzz_server(sw_source input)
{
    sw_text text = {0};
    sw_live_game game;
    sw_end_marker marker;
    sw_date date;
    sw_text_add_bytes(&text, input.size ? input.bytes : "", input.size);
    if (sw_parse_live_game(text.bytes, &game)) {
        insist_printable(game.princess);
        insist(!strchr(game.run.text, '/'), "a run's id is a path");
        sw_date_at(sw_run_start_time(game.run));
    }
    if (sw_parse_end_marker(&(sw_slot){.folder = {"runs"}}, text.bytes, &marker)) {
        insist_printable(marker.score.state);
        insist_printable(sw_score_name_and_cause(&marker.score).text);
        insist(!strchr(marker.score.run.text, '/'), "a run's id is a path");
    }
    insist(!sw_parse_daily_secret(text.bytes, &(sw_hash_key){0}) || text.length >= 32,
           "a short secret was taken");
    if (sw_parse_date(text.bytes, &date))
        insist(sw_date_at(sw_midnight(date.digits)).digits == date.digits, "a date changed");
    free(text.bytes);
}
