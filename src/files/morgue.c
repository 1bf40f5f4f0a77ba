#include "files/morgue.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "files/date.h"
#include "files/level_summary.h"
#include "files/state_folder.h"
#include "files/text_buffer.h"
#include "softwind/version.h"

#define CAUSE_LABEL "\nCause    "

enum { LAST_LINES = 30 };

sw_path sw_morgue_path(const sw_slot *slot, sw_run_id id)
{
    return sw_state_entry(slot->state_dir.text, SW_STATE_MORGUES, id.text);
}

static void print_last_lines(FILE *out, const sw_view *view)
{
    const sw_line *line;
    for (int i = sw_max(0, sw_view_line_count(view) - LAST_LINES);
         (line = sw_view_line(view, i)) != NULL; i++) {
        fprintf(out, "%6d  %s", line->turn, line->text);
        if (line->repeats > 1)
            fprintf(out, " (x%d)", line->repeats);
        fputc('\n', out);
    }
}

static void print_build(FILE *out, const sw_view *view, sw_slot_sort sort, const char *heading)
{
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++) {
        if (sw_kind_slot(kind) != sort || !sw_view_carried(view, kind))
            continue;
        fprintf(out, "%s  %s: %s\n", heading, sw_kind_name(kind, 1),
                sw_view_describe_effect(view, kind).text);
        heading = "";
    }
}

static void print_count(FILE *out, const char **heading, int count, const char *name)
{
    if (count <= 0)
        return;
    fprintf(out, "%s%6d  %s\n", *heading, count, name);
    *heading = "";
}

static void print_pack(FILE *out, const sw_view *view)
{
    const char *heading = "\nPack\n";
    const int keys = sw_view_status(view)->keys;
    const sw_kind *kind;
    for (int i = 0; (kind = sw_content_kind(sw_view_content(view), i)) != NULL; i++) {
        const int count = sw_kind_slot(kind) == SW_NO_SLOT ? sw_view_carried(view, kind) : 0;
        print_count(out, &heading, count, sw_kind_name(kind, count));
    }
    print_count(out, &heading, keys, keys == 1 ? "key" : "keys");
    if (*heading)
        fprintf(out, "%s  empty\n", heading);
}

/* A run that began in release 0.1 has kills of no known kind. */
static void print_kills(FILE *out, const sw_view *view)
{
    const sw_content *content = sw_view_content(view);
    const char *heading = "\nKills\n";
    const sw_kind *kind;
    int unknown = 0;
    for (int depth = 1; depth <= sw_content_depths(content); depth++)
        unknown += sw_view_chapter(view, depth) ? sw_view_chapter(view, depth)->kills : 0;
    for (int i = 0; (kind = sw_content_kind(content, i)) != NULL; i++) {
        const int count = sw_view_kills(view, kind);
        print_count(out, &heading, count, sw_kind_name(kind, count));
        unknown -= count;
    }
    print_count(out, &heading, unknown, "whose kind was not noted");
    if (*heading)
        fprintf(out, "%s  none\n", heading);
}

static bool save(sw_text_buffer *buffer, const sw_slot *slot, sw_run_id id)
{
    return sw_text_buffer_save_with_room(buffer, sw_morgue_path(slot, id).text,
                                         sw_slot_path(slot, SW_MORGUE_ROOM).text);
}

bool sw_morgue_write(const sw_slot *slot, const sw_saved_run *run, const char *screen)
{
    const sw_status *status = sw_run_status(run);
    sw_text_buffer buffer;
    if (!sw_text_buffer_open(&buffer))
        return false;
    fprintf(buffer.out,
            "Name     %s" CAUSE_LABEL "%s\nDepth    %d%s%s\nTurns    %d\n"
            "Favour   %d earned, %d unspent\nScore    %d%s\nSeed     %s"
            "\nEnded    %s\nVersion  Softwind " SW_VERSION "\nAs       the %s\n",
            slot->name, status->ending, status->depth, *status->level_name ? ", " : "",
            status->level_name, status->turn, status->favour_earned, status->favour, status->score,
            sw_run_is_scored(run) ? "" : " (not in the table)",
            sw_show_seed(status->seed, run->daily).text, sw_today().text,
            sw_kind_name(status->princess, 1));
    if (*run->daily.date.text)
        fprintf(buffer.out, "Daily    %s%s\n", run->daily.date.text,
                run->daily.retry ? ", a retry, and so unranked" : "");
    if (status->edicts)
        fprintf(buffer.out, "Edicts   %d\n", status->edicts);
    print_build(buffer.out, sw_game_view(run->game), SW_TOOL_SLOT, "\nTools\n");
    print_build(buffer.out, sw_game_view(run->game), SW_REGALIA, "\nRegalia\n");
    print_pack(buffer.out, sw_game_view(run->game));
    print_kills(buffer.out, sw_game_view(run->game));
    fprintf(buffer.out, "\n%s\n\nThe last screen\n\n%s\nThe last messages, by turn\n\n",
            sw_summarise_levels(sw_game_view(run->game)).text, screen ? screen : "");
    print_last_lines(buffer.out, sw_game_view(run->game));
    return save(&buffer, slot, run->id);
}

bool sw_morgue_write_brief(const sw_slot *slot, const sw_score *score)
{
    sw_text_buffer buffer;
    if (!sw_text_buffer_open(&buffer))
        return false;
    fprintf(buffer.out,
            "Name     %s" CAUSE_LABEL "%s\nDepth    %" PRIu64 "\nTurns    %" PRIu64
            "\nScore    %" PRIu64 "\nSeed     %s"
            "\nEnded    %s\nAs       the %s\n\nNo more could be written when the run ended.\n",
            score->name, score->cause, score->depth, score->turns, score->points,
            sw_show_seed(score->seed, score->daily).text, score->date, score->princess);
    return save(&buffer, slot, score->run);
}

bool sw_morgue_read_cause(const sw_slot *slot, sw_run_id id, char *cause, size_t size)
{
    sw_bytes bytes;
    if (!sw_read_file(sw_morgue_path(slot, id).text, &bytes))
        return false;
    const char *label = strstr(bytes.data, CAUSE_LABEL);
    const bool found = label != NULL;
    if (found) {
        const char *text = label + strlen(CAUSE_LABEL);
        snprintf(cause, size, "%.*s", (int)strcspn(text, "\r\n"), text);
        sw_make_printable(cause);
    }
    free(bytes.data);
    return found;
}
