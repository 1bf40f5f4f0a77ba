#include "files/source_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "files/array.h"
#include "files/paths.h"

static bool fail(sw_errors *errors, const char *path, int cause)
{
    return sw_errors_add(errors, path, 0, "%s", sw_read_error_text(cause));
}

bool sw_sources_add_file(sw_sources *sources, const char *path, sw_errors *errors)
{
    sw_source *items = sw_room_for_one_more(sources->items, sources->count, sizeof *items);
    if (!items)
        return fail(errors, path, ENOMEM);
    sources->items = items;
    sw_bytes bytes;
    if (!sw_read_file(path, &bytes))
        return fail(errors, path, errno);
    char *name = strdup(path);
    if (!name) {
        free(bytes.data);
        return fail(errors, path, ENOMEM);
    }
    items[sources->count++] = (sw_source){name, bytes.data, bytes.size};
    return true;
}

static bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

/* Skips hidden files, since editors and some systems leave ones that also end in .ini. */
static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

typedef void visitor(sw_sources *sources, const char *path, sw_errors *errors);

static void visit_entries(sw_sources *sources, const char *folder, visitor *visit,
                          sw_errors *errors)
{
    struct dirent **entries;
    const int count = scandir(folder, &entries, is_visible, by_bytes);
    if (count < 0) {
        fail(errors, folder, errno);
        return;
    }
    for (int i = 0; i < count; i++) {
        sw_path path;
        if (sw_join_path(&path, folder, entries[i]->d_name, ""))
            visit(sources, path.text, errors);
        else
            fail(errors, folder, errno);
        free(entries[i]);
    }
    free(entries);
}

static void add_if_data(sw_sources *sources, const char *path, sw_errors *errors)
{
    if (sw_has_ini_suffix(path) && !is_folder(path))
        sw_sources_add_file(sources, path, errors);
}

static void add_entry(sw_sources *sources, const char *path, sw_errors *errors)
{
    if (is_folder(path))
        visit_entries(sources, path, add_if_data, errors);
    else
        add_if_data(sources, path, errors);
}

static bool add_folder(sw_sources *sources, const char *path, sw_errors *errors)
{
    const int errors_before = errors->count;
    const size_t count_before = sources->count;
    visit_entries(sources, path, add_entry, errors);
    if (errors->count > errors_before)
        return false;
    return sources->count > count_before ||
           sw_errors_add(errors, path, 0, "there are no .ini files in this folder");
}

bool sw_sources_add(sw_sources *sources, const char *path, sw_errors *errors)
{
    return is_folder(path) ? add_folder(sources, path, errors)
                           : sw_sources_add_file(sources, path, errors);
}

bool sw_sources_add_each(sw_sources *sources, const char *const *paths, sw_errors *errors)
{
    for (; *paths; paths++)
        if (!sw_sources_add(sources, *paths, errors))
            return false;
    return true;
}

void sw_sources_free(sw_sources *sources)
{
    for (size_t i = 0; i < sources->count; i++) {
        free((char *)sources->items[i].name);
        free((void *)sources->items[i].bytes);
    }
    free(sources->items);
    *sources = (sw_sources){0};
}
