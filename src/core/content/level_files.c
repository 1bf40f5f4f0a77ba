#include "content/level_files.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "content/class.h"

bool sw_is_data_file(const sw_content *content, int file)
{
    return file < content->builtin_file_count || !sw_records_are_level(content->files[file]);
}

bool sw_is_level_content(const sw_section *section)
{
    return sw_find_class(section->type) >= 0 || sw_same_word(section->type, "temperament") ||
           sw_same_word(section->type, "look");
}

bool sw_level_has_content(const sw_records *file)
{
    const sw_section *section;
    for (int i = 0; (section = sw_records_section(file, i)) != NULL; i++)
        if (sw_is_level_content(section))
            return sw_records_are_level(file);
    return false;
}

bool sw_content_has_level(const sw_content *content, const sw_records *level)
{
    const uint64_t sum = sw_records_checksum(0, level, INT_MAX);
    for (int i = content->builtin_file_count; i < content->file_count; i++)
        if (sw_records_checksum(0, content->files[i], INT_MAX) == sum)
            return true;
    return false;
}

const sw_section *sw_level_heading(const sw_records *level)
{
    const sw_section *section;
    for (int i = 0; (section = sw_records_section(level, i)) != NULL; i++)
        if (sw_same_word(section->type, "level"))
            break;
    return section;
}

/* NULL unless it is a level file with a name. */
static const char *path_of_level(const sw_records *file)
{
    const sw_section *heading = sw_level_heading(file);
    return heading ? heading->file : NULL;
}

static const char *after_folders(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool ends_with_path(const char *path, const char *name)
{
    if (strlen(name) > strlen(path))
        return false;
    const char *tail = path + strlen(path) - strlen(name);
    return strcmp(tail, name) == 0 && (tail == path || tail[-1] == '/');
}

static size_t shared_length(const char *a, const char *b)
{
    size_t length = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        if (a[i] == '/')
            length = i + 1;
    return length;
}

/* Two mods may each have a level file of one name. The one meant is the nearest to the file that
 * names it, and then the latest. Returns its index, or -1. */
static int find_level(const sw_content *content, const char *name, const char *named_in)
{
    int found = -1;
    size_t best = 0;
    for (int i = content->builtin_file_count; i < content->file_count; i++) {
        const char *path = path_of_level(content->files[i]);
        if (!path || !ends_with_path(path, name))
            continue;
        const size_t shared = named_in ? shared_length(path, named_in) : 0;
        if (shared >= best) {
            best = shared;
            found = i;
        }
    }
    return found;
}

static bool read_level(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const sw_content *content = reading->context;
    const sw_records **level = target;
    const int index = find_level(content, value, reading->file);
    (void)field;
    *level = index < 0 ? NULL : content->files[index];
    return true;
}

const sw_codec sw_level_file_codec = {read_level, NULL, false};

static void reject_level(const sw_content *content, const char *name, const sw_reading *reading)
{
    sw_guess guess = {.typed = name};
    for (int i = content->builtin_file_count; i < content->file_count; i++)
        if (path_of_level(content->files[i]))
            sw_guess_consider(&guess, after_folders(path_of_level(content->files[i])));
    if (guess.nearest)
        sw_reject_unknown(reading, "level file", guess);
    else
        sw_reject(reading, "unknown level file '%.60s'; no file of the data has a [level]", name);
}

static void note_named_levels(const sw_content *content, const sw_section *depth, bool *named,
                              sw_reading *reading)
{
    sw_reading_enter(reading, depth);
    for (int i = 0; i < depth->entry_count && !sw_has_too_many_errors(reading->errors); i++) {
        const sw_entry *entry = &depth->entries[i];
        if (!sw_same_word(entry->key, "level") || sw_same_word(entry->value, "nothing"))
            continue;
        const int index = find_level(content, entry->value, depth->file);
        reading->line = entry->line;
        if (index < 0)
            reject_level(content, entry->value, reading);
        else
            named[index] = true;
    }
}

void sw_drop_unused_levels(sw_content *content, int first, sw_reading *reading)
{
    const sw_section *section;
    bool *keep = calloc((size_t)content->file_count + 1, sizeof *keep);
    if (!keep) {
        sw_errors_add(reading->errors, NULL, 0, "out of memory");
        return;
    }
    for (int file = first; file < content->file_count; file++) {
        if (sw_records_are_level(content->files[file]))
            continue;
        keep[file] = true;
        for (int i = 0; (section = sw_records_section(content->files[file], i)) != NULL; i++)
            if (sw_same_word(section->type, "depth"))
                note_named_levels(content, section, keep, reading);
    }
    int kept = first;
    for (int file = first; file < content->file_count; file++) {
        if (keep[file])
            content->files[kept++] = content->files[file];
        else
            sw_records_free(content->files[file]);
    }
    content->file_count = kept;
    free(keep);
}
