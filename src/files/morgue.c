#include "files/morgue.h"

#include <inttypes.h>

#include "files/date.h"
#include "files/level_summary.h"
#include "files/text_buffer.h"
#include "softwind/version.h"

enum { LAST_LINES = 30 };

sw_path sw_morgue_path(const sw_slot *slot, sw_run_id id)
{
    sw_path folder;
    sw_path path;
    sw_join_path(&folder, slot->state_dir.text, "records", "");
    sw_join_path(&path, folder.text, id.text, ".txt");
    return path;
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

bool sw_morgue_write(const sw_slot *slot, const sw_stored_run *run, const char *screen,
                     sw_sync_mode sync_mode)
{
    const sw_status *status = sw_run_status(run);
    sw_text_buffer buffer;
    if (!sw_text_buffer_open(&buffer))
        return false;
    fprintf(
        buffer.out,
        "Name     %s\nCause    %s\nDepth    %d, %s\nTurns    %d\nScore    %d%s\nSeed     %" PRIu64
        "\nEnded    %s\nVersion  Softwind " SW_VERSION
        "\n\n%s\n\nThe last screen\n\n%s\nThe last messages, by turn\n\n",
        slot->name, status->ending, status->depth, status->level_name, status->turn, status->score,
        sw_run_is_scored(run) ? "" : " (not in the table)", status->seed, sw_today().text,
        sw_summarise_levels(sw_game_view(run->game)).text, screen ? screen : "");
    print_last_lines(buffer.out, sw_game_view(run->game));
    return sw_text_buffer_save(&buffer, sw_morgue_path(slot, run->id).text, sync_mode);
}
