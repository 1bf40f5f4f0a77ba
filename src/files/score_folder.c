#include "files/score_folder.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "files/array.h"
#include "files/state_folder.h"

typedef struct new_file {
    uint64_t inode;
    char name[]; /* its path in the scores folder */
} new_file;

typedef struct reader {
    sw_path folder;
    sw_score_index index;
    uint32_t *slots; /* a hash table of the copy's entries by file name; each is a place plus 1 */
    size_t slot_count;
    new_file **files; /* those that the copy lacks */
    size_t file_count;
    sw_errors *errors;
} reader;

static bool fail(const reader *r, const char *path, int cause)
{
    return sw_errors_add(r->errors, path, 0, "%s", sw_read_error_text(cause));
}

static size_t first_slot(const reader *r, const char *name)
{
    const size_t stem = strlen(name) - (sw_has_ini_suffix(name) ? strlen(".ini") : 0);
    return (size_t)(sw_checksum(0, name, stem) % r->slot_count);
}

static bool hash_entries(reader *r)
{
    r->slot_count = 3 * r->index.count + 1;
    r->slots = calloc(r->slot_count, sizeof *r->slots);
    for (size_t i = 0; r->slots && i < r->index.count; i++) {
        const sw_score_entry *entry = &r->index.entries[i];
        const char *file = sw_score_field_of(&r->index, entry, SW_SCORE_FILE);
        size_t slot =
            first_slot(r, *file ? file : sw_score_field_of(&r->index, entry, SW_SCORE_RUN));
        while (r->slots[slot])
            slot = (slot + 1) % r->slot_count;
        r->slots[slot] = (uint32_t)i + 1;
    }
    return r->slots != NULL;
}

static bool is_named(const reader *r, const sw_score_entry *entry, const char *name)
{
    const char *file = sw_score_field_of(&r->index, entry, SW_SCORE_FILE);
    const char *run = sw_score_field_of(&r->index, entry, SW_SCORE_RUN);
    const size_t length = strlen(run);
    return *file ? strcmp(file, name) == 0
                 : strncmp(name, run, length) == 0 && strcmp(name + length, ".ini") == 0;
}

/* The folder gives each file's inode for nothing, and that changes when a file is replaced. */
static bool mark_present(reader *r, const char *name, uint64_t inode)
{
    for (size_t slot = first_slot(r, name); r->slots[slot]; slot = (slot + 1) % r->slot_count) {
        sw_score_entry *entry = &r->index.entries[r->slots[slot] - 1];
        if (entry->inode == inode && is_named(r, entry, name))
            return entry->present = true;
    }
    return false;
}

static bool add_new_file(reader *r, const char *name, uint64_t inode)
{
    new_file **files = sw_room_for_one_more(r->files, r->file_count, sizeof(new_file *));
    if (!files)
        return false;
    r->files = files;
    new_file *file = malloc(sizeof *file + strlen(name) + 1);
    if (!file)
        return false;
    file->inode = inode;
    memcpy(file->name, name, strlen(name) + 1);
    r->files[r->file_count++] = file;
    return true;
}

/* Lists the scores folder if `inner` is NULL, and otherwise a folder in it, whose scores count too.
 * NOLINTNEXTLINE(misc-no-recursion): one level deep */
static void list_files(reader *r, const char *inner)
{
    sw_path path = r->folder;
    DIR *folder =
        !inner || sw_join_path(&path, r->folder.text, inner, "") ? opendir(path.text) : NULL;
    if (!folder) {
        if (errno != ENOENT && (!inner || errno != ENOTDIR))
            fail(r, path.text, errno);
        return;
    }
    for (const struct dirent *entry; (errno = 0, entry = readdir(folder)) != NULL;) {
        sw_path joined;
        const char *name = entry->d_name;
        if (*name == '.' || (inner && !sw_join_path(&joined, inner, name, "")))
            continue;
        name = inner ? joined.text : name;
        if (!sw_has_ini_suffix(name) && !inner)
            list_files(r, name);
        else if (sw_has_ini_suffix(name) && !mark_present(r, name, entry->d_ino) &&
                 !add_new_file(r, name, entry->d_ino))
            break;
    }
    if (errno)
        fail(r, path.text, errno);
    closedir(folder);
}

/* A file that has gone since it was listed has been deleted, which is no error. */
static bool read_new_file(reader *r, const new_file *file)
{
    sw_path path;
    sw_bytes bytes;
    sw_score score = {0};
    if (!sw_join_path(&path, r->folder.text, file->name, "") || !sw_read_file(path.text, &bytes))
        return errno != ENOENT && errno != EISDIR && fail(r, path.text, errno);
    const bool valid =
        sw_score_read((sw_source){path.text, bytes.data, bytes.size}, &score, r->errors);
    free(bytes.data);
    return valid && (sw_score_index_add(&r->index, file->name, file->inode, &score) ||
                     fail(r, path.text, ENOMEM));
}

static int by_name(const void *first, const void *second)
{
    return strcmp((*(new_file *const *)first)->name, (*(new_file *const *)second)->name);
}

/* Both return how many entries they changed. */
static size_t read_new_files(reader *r)
{
    size_t added = 0;
    if (!r->files)
        return 0;
    qsort(r->files, r->file_count, sizeof(new_file *), by_name);
    for (size_t i = 0; i < r->file_count; i++) {
        added += read_new_file(r, r->files[i]);
        free(r->files[i]);
    }
    free(r->files);
    return added;
}

static size_t drop_absent(sw_score_index *index)
{
    const size_t before = index->count;
    index->count = 0;
    for (size_t i = 0; i < before; i++)
        if (index->entries[i].present)
            index->entries[index->count++] = index->entries[i];
    return before - index->count;
}

/* Of two that are equal, the one that ended first is ahead. */
static int best_first(const void *first, const void *second)
{
    const sw_score_entry *a = first;
    const sw_score_entry *b = second;
    if (a->retry != b->retry)
        return a->retry ? 1 : -1;
    if (a->edicts != b->edicts)
        return a->edicts > b->edicts ? -1 : 1;
    if (a->points != b->points)
        return a->points > b->points ? -1 : 1;
    if (a->turns != b->turns)
        return a->turns < b->turns ? -1 : 1;
    if (a->ended != b->ended)
        return a->ended < b->ended ? -1 : 1;
    return (a->offset > b->offset) - (a->offset < b->offset);
}

/* The copy only saves time, so it does not matter if it cannot be read or written. */
sw_score_index sw_scores_read(const char *state_dir, sw_errors *errors)
{
    const sw_path copy = sw_state_path(state_dir, SW_STATE_SCORE_INDEX);
    reader r = {sw_state_path(state_dir, SW_STATE_SCORES), .errors = errors};
    sw_bytes bytes;
    sw_read_up_to(copy.text, SW_MAX_SCORE_INDEX_SIZE, &bytes);
    r.index = sw_score_index_parse(bytes);
    if (hash_entries(&r))
        list_files(&r, NULL);
    else
        fail(&r, r.folder.text, ENOMEM);
    free(r.slots);
    size_t changes = drop_absent(&r.index);
    changes += read_new_files(&r);
    if (r.index.entries)
        qsort(r.index.entries, r.index.count, sizeof(sw_score_entry), best_first);
    if (changes >= SW_SCORE_INDEX_SLACK)
        sw_score_index_write(&r.index, copy.text);
    return r.index;
}
