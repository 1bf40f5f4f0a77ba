#include "recording/space.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/array.h"
#include "files/saved_run.h"
#include "files/state_folder.h"

typedef struct recording {
    sw_run_id run;
    time_t changed;
    uint64_t size; /* 0 once it is deleted */
} recording;

typedef struct survey {
    const char *state_dir;
    recording *items;
    size_t count;
    uint64_t total;
} survey;

/* Only a file that the game could have named is counted, and so ever deleted. */
static bool measure(const survey *s, const char *name, recording *found)
{
    sw_run_id run;
    snprintf(run.text, sizeof run.text, "%.*s", (int)strspn(name, "0123456789-"), name);
    const sw_path path = sw_state_entry(s->state_dir, SW_STATE_RECORDINGS, run.text);
    const char *slash = strrchr(path.text, '/');
    struct stat status;
    if (!*run.text || !slash || strcmp(slash + 1, name) != 0 || lstat(path.text, &status) != 0)
        return false;
    *found = (recording){run, status.st_mtime, (uint64_t)status.st_size};
    return S_ISREG(status.st_mode);
}

static void list(survey *s)
{
    DIR *folder = opendir(sw_state_path(s->state_dir, SW_STATE_RECORDINGS).text);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        recording found;
        if (!measure(s, entry->d_name, &found))
            continue;
        recording *items = sw_room_for_one_more(s->items, s->count, sizeof *items);
        if (!items)
            break;
        s->items = items;
        s->items[s->count++] = found;
        s->total += found.size;
    }
    closedir(folder);
}

static int oldest_first(const void *first, const void *second)
{
    const recording *a = first;
    const recording *b = second;
    if (a->changed != b->changed)
        return a->changed < b->changed ? -1 : 1;
    return strcmp(a->run.text, b->run.text);
}

static bool is_finished(const survey *s, sw_run_id run)
{
    return access(sw_state_entry(s->state_dir, SW_STATE_SCORES, run.text).text, F_OK) == 0 ||
           access(sw_state_entry(s->state_dir, SW_STATE_MORGUES, run.text).text, F_OK) == 0;
}

static void delete_down_to(survey *s, uint64_t bytes, bool only_finished)
{
    for (recording *item = s->items; item < s->items + s->count && s->total > bytes; item++) {
        if (!item->size || (only_finished && !is_finished(s, item->run)))
            continue;
        const sw_path path = sw_state_entry(s->state_dir, SW_STATE_RECORDINGS, item->run.text);
        if (unlink(path.text) == 0 || errno == ENOENT) {
            s->total -= item->size;
            item->size = 0;
        }
    }
}

void sw_trim_recordings(const char *folder, uint64_t bytes)
{
    const sw_path state_dir = sw_folder_of(folder);
    survey s = {.state_dir = state_dir.text};
    list(&s);
    if (s.items && s.total > bytes) {
        qsort(s.items, s.count, sizeof *s.items, oldest_first);
        delete_down_to(&s, bytes, true);
        delete_down_to(&s, bytes, false);
    }
    free(s.items);
}
