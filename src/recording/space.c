#include "recording/space.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files/saved_run.h"

typedef struct recording {
    sw_run_id run;
    time_t changed;
    uint64_t size; /* 0 once it is deleted */
} recording;

typedef struct survey {
    const char *folder;
    recording *items;
    size_t count;
    uint64_t total;
} survey;

/* Only a file that the game could have named is counted, and so ever deleted. */
static bool measure(const char *folder, const char *name, recording *found)
{
    const size_t stem = strspn(name, "0123456789-");
    struct stat status;
    sw_path path;
    if (stem == 0 || stem >= sizeof found->run.text || strcmp(name + stem, ".rec") != 0 ||
        !sw_join_path(&path, folder, name, "") || lstat(path.text, &status) != 0)
        return false;
    *found = (recording){.changed = status.st_mtime, .size = (uint64_t)status.st_size};
    memcpy(found->run.text, name, stem);
    return S_ISREG(status.st_mode);
}

static void list(survey *s)
{
    DIR *folder = opendir(s->folder);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        recording found;
        if (!measure(s->folder, entry->d_name, &found))
            continue;
        if ((s->count & (s->count - 1)) == 0) {
            recording *items = realloc(s->items, (2 * s->count + 1) * sizeof *items);
            if (!items)
                break;
            s->items = items;
        }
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

static bool has_file(const survey *s, const char *folder, sw_run_id run, const char *suffix)
{
    sw_path beside;
    sw_path path;
    return sw_join_path(&beside, sw_folder_of(s->folder).text, folder, "") &&
           sw_join_path(&path, beside.text, run.text, suffix) && access(path.text, F_OK) == 0;
}

static void delete_down_to(survey *s, uint64_t bytes, bool only_finished)
{
    for (recording *item = s->items; item < s->items + s->count && s->total > bytes; item++) {
        sw_path path;
        if (!item->size || (only_finished && !has_file(s, "scores", item->run, ".ini") &&
                            !has_file(s, "records", item->run, ".txt")))
            continue;
        sw_join_path(&path, s->folder, item->run.text, ".rec");
        if (unlink(path.text) == 0 || errno == ENOENT) {
            s->total -= item->size;
            item->size = 0;
        }
    }
}

void sw_trim_recordings(const char *folder, uint64_t bytes)
{
    survey s = {.folder = folder};
    list(&s);
    if (s.items && s.total > bytes) {
        qsort(s.items, s.count, sizeof *s.items, oldest_first);
        delete_down_to(&s, bytes, true);
        delete_down_to(&s, bytes, false);
    }
    free(s.items);
}
