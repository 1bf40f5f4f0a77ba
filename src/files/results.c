#include "files/results.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/daily.h"
#include "files/end_marker.h"
#include "files/morgue.h"
#include "files/sharing.h"
#include "files/xlogfile.h"

enum { SCORE_ROOM = 1024, MORGUE_ROOM = 32 * 1024 };

/* A power cut can leave an unsynced file empty. */
static bool is_written(sw_path path)
{
    struct stat status;
    return stat(path.text, &status) == 0 && status.st_size > 0;
}

/* The bytes are really written, since a file with holes in it has no room. */
static void reserve(sw_path room, size_t size, sw_path destination)
{
    if (!sw_make_folders_above(destination.text) || is_written(room))
        return;
    char *filler = calloc(size + 1, 1);
    if (filler)
        sw_write_file(room.text, memset(filler, '\n', size), SW_NO_SYNC);
    free(filler);
}

void sw_results_reserve(const sw_slot *slot)
{
    const sw_run_id any = {"0"};
    reserve(sw_slot_path(slot, SW_SCORE_ROOM), SCORE_ROOM, sw_score_path(slot, any));
    reserve(sw_slot_path(slot, SW_MORGUE_ROOM), MORGUE_ROOM, sw_morgue_path(slot, any));
    reserve(sw_slot_path(slot, SW_XLOG_ROOM), SW_MAX_XLOG_LINE, sw_slot_path(slot, SW_XLOG_ROOM));
}

static bool share_morgue(const sw_slot *slot, const sw_score *score)
{
    if (!sw_is_spoiler(score->daily))
        sw_share(sw_morgue_path(slot, score->run).text);
    return true;
}

/* The morgue file comes last, and so shows that the xlogfile's line has been queued. The last
 * screen of a very large terminal may not fit the room, and is then left out. */
bool sw_results_write(const sw_slot *slot, const sw_saved_run *run, const char *screen)
{
    const sw_score score = sw_score_of(slot, run);
    if (sw_run_is_false_start(run))
        return true;
    if (sw_run_is_scored(run) && !is_written(sw_score_path(slot, run->id)) &&
        !sw_score_write(slot, &score))
        return false;
    return is_written(sw_morgue_path(slot, run->id)) ||
           (sw_xlog_queue(slot, &score, sw_xlog_figures_of(run), sw_game_view(run->game)) &&
            (sw_morgue_write(slot, run, screen) ||
             (screen && strlen(screen) > MORGUE_ROOM / 2 && sw_morgue_write(slot, run, NULL))) &&
            share_morgue(slot, &score));
}

static bool sync_with_folder(sw_path path)
{
    return sw_sync_path(path.text) && sw_sync_path(sw_folder_of(path.text).text);
}

static bool sync_results(const sw_slot *slot, sw_run_id id, bool ranked)
{
    return (!ranked || sync_with_folder(sw_score_path(slot, id))) &&
           sync_with_folder(sw_morgue_path(slot, id));
}

bool sw_results_sync(const sw_slot *slot, const sw_saved_run *run)
{
    return sw_run_is_false_start(run) || sync_results(slot, run->id, sw_run_is_scored(run));
}

static bool settle(const sw_slot *slot, const sw_end_marker *marker)
{
    const sw_score *score = &marker->score;
    return (!marker->figures.ranked || is_written(sw_score_path(slot, score->run)) ||
            sw_score_write(slot, score)) &&
           (is_written(sw_morgue_path(slot, score->run)) ||
            (sw_xlog_queue(slot, score, marker->figures, NULL) &&
             sw_morgue_write_brief(slot, score) && share_morgue(slot, score))) &&
           sync_results(slot, score->run, marker->figures.ranked) && unlink(marker->path.text) == 0;
}

bool sw_results_settle(const sw_slot *slot)
{
    sw_end_marker marker;
    while (sw_end_marker_find(slot, NULL, &marker))
        if (!settle(slot, &marker))
            return false;
    return sw_xlog_deliver(slot);
}

bool sw_results_find(const sw_slot *slot, sw_run_id id, sw_ending_text *ending)
{
    sw_end_marker found;
    if (!sw_score_load(slot, id, &found.score) && !sw_end_marker_find(slot, &id, &found))
        return sw_morgue_read_cause(slot, id, ending->text, sizeof ending->text);
    snprintf(ending->text, sizeof ending->text, "%s", found.score.cause);
    return true;
}
