#include "files/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "files/date.h"
#include "files/sharing.h"
#include "files/state_folder.h"
#include "files/text_buffer.h"
#include "softwind/version.h"

enum { FORMAT = 1 };

sw_seed_text sw_show_seed(uint64_t seed, sw_attempt daily)
{
    sw_seed_text shown = {"secret"};
    if (!daily.secret)
        snprintf(shown.text, sizeof shown.text, "%" PRIu64, seed);
    return shown;
}

sw_score sw_score_of(const sw_slot *slot, const sw_saved_run *run)
{
    const sw_status *status = sw_run_status(run);
    sw_score score = {run->id,
                      .points = (uint64_t)status->score,
                      .depth = (uint64_t)status->depth,
                      .turns = (uint64_t)status->turn,
                      .seed = run->daily.secret ? 0 : status->seed,
                      .edicts = (uint64_t)status->edicts,
                      .ended = sw_now(),
                      .daily = run->daily};
    snprintf(score.date, sizeof score.date, "%s", sw_date_at(score.ended).text);
    snprintf(score.name, sizeof score.name, "%s", slot->name);
    snprintf(score.cause, sizeof score.cause, "%s", status->ending);
    snprintf(score.princess, sizeof score.princess, "%s", sw_kind_name(status->princess, 1));
    sw_make_printable(score.princess);
    snprintf(score.state, sizeof score.state, "%s", sw_fate_name(status->fate));
    return score;
}

sw_path sw_score_path(const sw_slot *slot, sw_run_id id)
{
    return sw_state_entry(slot->state_dir.text, SW_STATE_SCORES, id.text);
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
            "\nseed = %" PRIu64 "\nedicts = %" PRIu64 "\n",
            score->state, score->points, score->depth, score->turns, score->seed, score->edicts);
    if (*score->daily.date.text)
        fprintf(buffer.out, "daily = %s\nattempt = %s\n", score->daily.date.text,
                sw_attempt_word(score->daily));
    fprintf(buffer.out, "date = %s\nended = %" PRIu64 "\nrun = %s\n", score->date, score->ended,
            score->run.text);
    const sw_path path = sw_score_path(slot, score->run);
    if (!sw_text_buffer_save_with_room(&buffer, path.text, sw_slot_path(slot, SW_SCORE_ROOM).text))
        return false;
    sw_share(path.text);
    return true;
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

/* Release 0.1 wrote none of these. It did not say when a run ended, but that was no earlier than
 * its start or its date. */
static bool read_later_keys(const sw_section *section, sw_score *score, sw_errors *errors)
{
    sw_date date = {0};
    score->daily =
        sw_parse_attempt(sw_section_value(section, "daily"), sw_section_value(section, "attempt"));
    if (!sw_parse_unsigned(sw_section_value(section, "ended"), &score->ended)) {
        const uint64_t started = sw_run_start_time(score->run);
        score->ended = sw_parse_date(score->date, &date) ? sw_midnight(date.digits) : 0;
        score->ended = started > score->ended ? started : score->ended;
    }
    score->edicts = 0;
    return !*sw_section_value(section, "edicts") ||
           (read_number(section, "edicts", &score->edicts, errors) &&
            (score->edicts <= SW_MAX_SCORE_EDICTS ||
             sw_errors_add(errors, section->file, section->line, "edicts is more than %d",
                           SW_MAX_SCORE_EDICTS)));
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
    sw_make_printable(score->state);
    return read_number(section, "points", &score->points, errors) &&
           read_number(section, "depth", &score->depth, errors) &&
           read_number(section, "turns", &score->turns, errors) &&
           read_number(section, "seed", &score->seed, errors) &&
           read_text(section, "name", score->name, sizeof score->name, errors) &&
           read_text(section, "cause", score->cause, sizeof score->cause, errors) &&
           read_text(section, "date", score->date, sizeof score->date, errors) &&
           read_text(section, "run", score->run.text, sizeof score->run.text, errors) &&
           read_later_keys(section, score, errors);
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

bool sw_score_load(const sw_slot *slot, sw_run_id id, sw_score *score)
{
    sw_bytes bytes;
    const bool found =
        sw_read_file(sw_score_path(slot, id).text, &bytes) &&
        sw_score_read((sw_source){NULL, bytes.data, bytes.size}, score, &(sw_errors){0});
    free(bytes.data);
    return found;
}
