#include "files/xlogfile.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files/sharing.h"
#include "files/state_folder.h"
#include "files/text_buffer.h"
#include "softwind/feats.h"
#include "softwind/version.h"

/* A waiting line's file is named by one of these and the run's id. The second means that the line
 * may have been added already. */
#define WAITING "unlogged,"
#define STARTED "logging,"

/* Another game holds the lock only while it writes one line. */
enum { LOCK_MILLISECONDS = 1000 };

sw_xlog_figures sw_xlog_figures_of(const sw_saved_run *run)
{
    const sw_body body = sw_run_status(run)->body;
    return (sw_xlog_figures){sw_run_is_scored(run), (uint64_t)sw_max(0, body.health),
                             (uint64_t)body.limit, run->played / 1000};
}

/* Printable text has no tab, and nothing that any reader takes for the end of a line. */
static void print_text(FILE *out, const char *key, const char *text)
{
    char printable[512];
    snprintf(printable, sizeof printable, "%s", text);
    sw_make_printable(printable);
    fprintf(out, "\t%s=%s", key, printable);
}

static void print_number(FILE *out, const char *key, uint64_t number)
{
    fprintf(out, "\t%s=%" PRIu64, key, number);
}

/* It ends the line, and leaves out what would make that too long, as only a mod's feats could. */
static void print_achievements(FILE *out, const sw_score *score, const sw_view *view)
{
    const long full = SW_MAX_XLOG_LINE - 100;
    const char *comma = "";
    const char *feat;
    fputs("\tachieveX=", out);
    if (strcmp(score->state, sw_fate_name(SW_WON)) == 0) {
        fputs("won", out);
        comma = ",";
    }
    for (uint64_t depth = 2; depth <= score->depth && ftell(out) < full; depth++, comma = ",")
        fprintf(out, "%sreached_depth_%" PRIu64, comma, depth);
    for (int i = 0; view && (feat = sw_view_feat(view, i).id) != NULL && ftell(out) < full;
         i++, comma = ",")
        fprintf(out, "%s%.80s", comma, feat);
}

static void print_line(FILE *out, const sw_score *score, sw_xlog_figures figures,
                       const sw_view *view)
{
    const uint64_t started = sw_run_start_time(score->run);
    fputs("version=" SW_VERSION, out);
    print_text(out, "run", score->run.text);
    print_text(out, "name", score->name);
    print_text(out, "role", score->princess);
    print_number(out, "points", score->points);
    print_number(out, "deathlev", score->depth);
    print_number(out, "maxlvl", score->depth);
    print_number(out, "hp", figures.health);
    print_number(out, "maxhp", figures.limit);
    print_number(out, "turns", score->turns);
    print_text(out, "death", score->cause);
    print_text(out, "state", score->state);
    print_number(out, "birthdate", (uint64_t)sw_date_at(started).digits);
    print_number(out, "deathdate", (uint64_t)sw_date_at(score->ended).digits);
    print_number(out, "starttime", started / 1000);
    print_number(out, "endtime", score->ended / 1000);
    print_number(out, "realtime", figures.seconds);
    print_number(out, "edicts", score->edicts);
    print_number(out, "ranked", figures.ranked && !score->daily.retry);
    if (!score->daily.secret)
        print_number(out, "seed", score->seed);
    if (*score->daily.date.text) {
        print_number(out, "daily", (uint64_t)score->daily.date.digits);
        print_number(out, "retry", score->daily.retry);
    }
    print_achievements(out, score, view);
    fputc('\n', out);
}

static sw_path line_path(const sw_slot *slot, const char *stage, sw_run_id id)
{
    sw_path path;
    sw_join_path(&path, slot->folder.text, stage, id.text);
    return path;
}

bool sw_xlog_queue(const sw_slot *slot, const sw_score *score, sw_xlog_figures figures,
                   const sw_view *view)
{
    const sw_path path = line_path(slot, WAITING, score->run);
    sw_text_buffer buffer;
    if (access(path.text, F_OK) == 0)
        return true;
    if (!sw_text_buffer_open(&buffer))
        return false;
    print_line(buffer.out, score, figures, view);
    return sw_text_buffer_save_with_room(&buffer, path.text, sw_slot_path(slot, SW_XLOG_ROOM).text);
}

static bool has_line(const char *log, const char *line)
{
    char found[SW_MAX_XLOG_LINE + 1];
    FILE *in = fopen(log, "r");
    bool has = false;
    while (in && !has && fgets(found, sizeof found, in))
        has = strcmp(found, line) == 0;
    if (in)
        fclose(in);
    return has;
}

/* A power cut may have left the last line unfinished, and a full disk must not. */
static bool append(const char *log, sw_bytes line)
{
    const int file = sw_lock_within(log, LOCK_MILLISECONDS, &(sw_lock_report){0});
    if (file < 0)
        return false;
    char last = '\n';
    const off_t size = lseek(file, 0, SEEK_END);
    const bool written = size >= 0 && (size == 0 || pread(file, &last, 1, size - 1) == 1) &&
                         (last == '\n' || sw_write_all(file, "\n", 1)) &&
                         sw_write_all(file, line.data, line.size);
    const int cause = errno;
    if (!written && size >= 0 && ftruncate(file, size) == 0)
        errno = cause;
    sw_share(log);
    return sw_close(file, written);
}

/* A power cut can leave a waiting line empty or cut short, and then there is nothing to add. */
static bool deliver(const sw_slot *slot, sw_run_id id, bool started)
{
    const sw_path path = line_path(slot, STARTED, id);
    const sw_path log = sw_state_path(slot->state_dir.text, SW_STATE_XLOGFILE);
    sw_bytes line;
    if ((!started && rename(line_path(slot, WAITING, id).text, path.text) != 0) ||
        !sw_read_up_to(path.text, SW_MAX_XLOG_LINE, &line))
        return false;
    const bool whole = line.size > 1 && strchr(line.data, '\n') == line.data + line.size - 1;
    const bool added =
        !whole || (((started && has_line(log.text, line.data)) || append(log.text, line)) &&
                   sw_sync_path(log.text));
    free(line.data);
    return added && unlink(path.text) == 0;
}

static bool is_named(const char *name, const char *stage, sw_run_id *id)
{
    return strncmp(name, stage, strlen(stage)) == 0 && sw_parse_run_id(name + strlen(stage), id);
}

static bool find_line(const sw_slot *slot, sw_run_id *id, bool *started)
{
    DIR *folder = opendir(slot->folder.text);
    bool found = false;
    if (!folder)
        return false;
    for (const struct dirent *entry; !found && (entry = readdir(folder)) != NULL;) {
        *started = is_named(entry->d_name, STARTED, id);
        found = *started || is_named(entry->d_name, WAITING, id);
    }
    closedir(folder);
    return found;
}

bool sw_xlog_deliver(const sw_slot *slot)
{
    sw_run_id id;
    bool started;
    while (find_line(slot, &id, &started))
        if (!deliver(slot, id, started))
            return false;
    return true;
}
