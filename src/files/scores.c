#include "files/scores.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/date.h"
#include "files/source_files.h"
#include "files/text_buffer.h"
#include "softwind/version.h"

enum { FORMAT = 1 };

sw_score sw_score_of(const sw_slot *slot, const sw_stored_run *run)
{
    const sw_status *status = sw_run_status(run);
    sw_score score = {run->id, .points = (uint64_t)status->score, .depth = (uint64_t)status->depth,
                      .turns = (uint64_t)status->turn, .seed = status->seed};
    snprintf(score.date, sizeof score.date, "%s", sw_today().text);
    snprintf(score.name, sizeof score.name, "%s", slot->name);
    snprintf(score.cause, sizeof score.cause, "%s", status->ending);
    snprintf(score.princess, sizeof score.princess, "%s", sw_kind_name(status->princess, 1));
    sw_make_printable(score.princess);
    snprintf(score.state, sizeof score.state, "%s", sw_fate_name(status->fate));
    return score;
}

sw_path sw_score_path(const sw_slot *slot, sw_run_id id)
{
    sw_path folder;
    sw_path path;
    sw_join_path(&folder, slot->state_dir.text, "scores", "");
    sw_join_path(&path, folder.text, id.text, ".ini");
    return path;
}

/* The run's id is written last, so that a truncated file can be detected. */
bool sw_score_write(const sw_slot *slot, const sw_score *score)
{
    sw_text_buffer buffer;
    if (!sw_text_buffer_open(&buffer))
        return false;
    fprintf(buffer.out, "[score]\nformat = %d\nversion = " SW_VERSION "\nname = ", FORMAT);
    sw_print_quoted(buffer.out, score->name);
    fputs("princess = ", buffer.out);
    sw_print_quoted(buffer.out, score->princess);
    fputs("cause = ", buffer.out);
    sw_print_quoted(buffer.out, score->cause);
    fprintf(buffer.out,
            "state = %s\npoints = %" PRIu64 "\ndepth = %" PRIu64 "\nturns = %" PRIu64
            "\nseed = %" PRIu64 "\ndate = %s\nrun = %s\n",
            score->state, score->points, score->depth, score->turns, score->seed, score->date,
            score->run.text);
    return sw_text_buffer_save_with_room(&buffer, sw_score_path(slot, score->run).text,
                                         sw_slot_path(slot, SW_SCORE_ROOM).text);
}

static bool read_number(const sw_section *section, const char *key, uint64_t *number,
                        sw_errors *errors)
{
    return sw_parse_unsigned(sw_section_value(section, key), number) ||
           sw_errors_add(errors, section->file, section->line, "%s is missing, or is not a number",
                         key);
}

static bool read_text(const sw_section *section, const char *key, char *text, size_t size,
                      sw_errors *errors)
{
    snprintf(text, size, "%s", sw_section_value(section, key));
    sw_make_printable(text);
    return *text || sw_errors_add(errors, section->file, section->line, "%s is missing", key);
}

static bool read_section(const sw_section *section, sw_score *score, sw_errors *errors)
{
    uint64_t format;
    if (!read_number(section, "format", &format, errors))
        return false;
    if (format > FORMAT)
        return sw_errors_add(errors, section->file, section->line,
                             "this score is in format %" PRIu64 ", from a newer Softwind", format);
    const char *princess = sw_section_value(section, "princess");
    snprintf(score->princess, sizeof score->princess, "%s",
             *princess ? princess : SW_FIRST_PRINCESS);
    sw_make_printable(score->princess);
    snprintf(score->state, sizeof score->state, "%s", sw_section_value(section, "state"));
    return read_number(section, "points", &score->points, errors) &&
           read_number(section, "depth", &score->depth, errors) &&
           read_number(section, "turns", &score->turns, errors) &&
           read_number(section, "seed", &score->seed, errors) &&
           read_text(section, "name", score->name, sizeof score->name, errors) &&
           read_text(section, "cause", score->cause, sizeof score->cause, errors) &&
           read_text(section, "date", score->date, sizeof score->date, errors) &&
           read_text(section, "run", score->run.text, sizeof score->run.text, errors);
}

bool sw_score_read(sw_source source, sw_score *score, sw_errors *errors)
{
    const int errors_before = errors->count;
    sw_records *records = sw_records_read(source, errors);
    const sw_section *section = records ? sw_records_section(records, 0) : NULL;
    if (errors->count == errors_before && section && sw_same_word(section->type, "score"))
        read_section(section, score, errors);
    else if (errors->count == errors_before)
        sw_errors_add(errors, source.name, 1, "there is no [score] section");
    sw_records_free(records);
    return errors->count == errors_before;
}

static int best_first(const void *first, const void *second)
{
    const sw_score *a = first;
    const sw_score *b = second;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    if (a->turns != b->turns)
        return a->turns < b->turns ? -1 : 1;
    return strcmp(a->run.text, b->run.text);
}

sw_scores sw_scores_read(const char *state_dir, sw_errors *errors)
{
    sw_sources files = {0};
    sw_path folder;
    sw_join_path(&folder, state_dir, "scores", "");
    if (access(folder.text, F_OK) == 0 || errno != ENOENT)
        sw_sources_add_entries(&files, folder.text, errors);
    sw_scores scores = {calloc(files.count + 1, sizeof(sw_score)), .seed_width = 9};
    for (size_t i = 0; scores.items && i < files.count; i++)
        scores.count += sw_score_read(files.items[i], &scores.items[scores.count], errors);
    sw_sources_free(&files);
    for (size_t i = 0; i < scores.count; i++)
        scores.seed_width =
            sw_max(scores.seed_width, snprintf(NULL, 0, "%" PRIu64, scores.items[i].seed));
    if (scores.items)
        qsort(scores.items, scores.count, sizeof(sw_score), best_first);
    else
        sw_errors_add(errors, folder.text, 0, "%s", strerror(ENOMEM));
    return scores;
}

sw_score_text sw_score_figures(const sw_scores *scores, size_t rank)
{
    sw_score_text row;
    const int width = sw_min(scores->seed_width, 20);
    snprintf(row.text, sizeof row.text, "  # Score Depth Turns Ended      %*s", width, "Seed");
    if (rank == 0)
        return row;
    const sw_score *score = &scores->items[rank - 1];
    snprintf(row.text, sizeof row.text,
             "%3zu %5" PRIu64 " %5" PRIu64 " %5" PRIu64 " %-10s %*" PRIu64, rank, score->points,
             score->depth, score->turns, score->date, width, score->seed);
    return row;
}

sw_score_text sw_score_name_and_cause(const sw_score *score)
{
    sw_score_text row;
    snprintf(row.text, sizeof row.text, "%s, %s, as the %s", score->name, score->cause,
             score->princess);
    return row;
}
