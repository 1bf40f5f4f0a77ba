/* Loads content: the built-in files, and then the mods. In each of those, every section is declared
 * before any is read, so that files may refer to one another in any order. A later section of the
 * same name changes only the keys that it gives. */
#include <limits.h>
#include <stdlib.h>

#include "base/checksum.h"
#include "content/builtin.h"
#include "content/declare.h"
#include "content/id_clashes.h"
#include "content/level_files.h"
#include "content/read_depth.h"
#include "content/read_errand.h"
#include "content/read_feat.h"
#include "content/read_kind.h"
#include "content/read_palace.h"
#include "content/renames.h"
#include "softwind/save.h"

static void read_phrases(sw_content *content, const sw_section *section, sw_reading *reading)
{
    for (int i = 0; i < section->entry_count && !sw_has_too_many_errors(reading->errors); i++) {
        const sw_entry *entry = &section->entries[i];
        const sw_field field = {.key = entry->key};
        reading->line = entry->line;
        const int phrase = sw_expect_word(reading, "phrase", sw_phrase_names, entry->key);
        if (phrase >= 0)
            sw_sentence_codec.read(&field, entry->value, &content->phrases[phrase], reading);
    }
}

/* The first pass. It ignores errors, so that the second pass reports them all in the order of the
 * file. */
static void declare_file(sw_content *content, const sw_records *file)
{
    sw_errors ignored = {0};
    sw_reading reading = {.errors = &ignored, .context = content};
    const bool level = sw_records_are_level(file);
    const sw_section *section;
    for (int i = 0;
         !sw_has_too_many_errors(&ignored) && (section = sw_records_section(file, i)) != NULL; i++)
        if (!level || sw_is_level_content(section))
            sw_declare(content, section, &reading);
}

static void read_file(sw_content *content, const sw_records *file, sw_reading *reading)
{
    const bool level = sw_records_are_level(file);
    const sw_section *section;
    for (int i = 0; !sw_has_too_many_errors(reading->errors) &&
                    (section = sw_records_section(file, i)) != NULL;
         i++) {
        if (level && !sw_is_level_content(section))
            continue;
        const sw_declared found = sw_declare(content, section, reading);
        if (found.record)
            sw_read_fields(section, found.fields, found.record, reading);
        else if (sw_same_word(section->type, "phrases"))
            read_phrases(content, section, reading);
        else if (sw_same_word(section->type, "renames"))
            sw_read_renames(content, section, reading);
    }
}

static void finish(sw_content *content, sw_reading *reading)
{
    for (int i = 0; i < content->kind_count; i++)
        sw_kind_finish(&content->kinds[i], reading);
    sw_depths_finish(content, reading);
    sw_palace_finish(content, reading);
    sw_errands_finish(content, reading);
    sw_feats_finish(content, reading);
    sw_sum_edicts(content->edicts, content->edict_count);
}

static void add_files(sw_content *content, const sw_source *sources, size_t count,
                      sw_reading *reading)
{
    const int first = content->file_count;
    for (size_t i = 0; i < count; i++) {
        sw_records *file = sw_records_read(sources[i], reading->errors);
        if (file)
            content->files[content->file_count++] = file;
    }
    sw_drop_unused_levels(content, first, reading);
}

/* Mistakes of syntax are left for whoever starts a game in it. */
static void add_starting_level(sw_content *content, sw_source level)
{
    sw_records *file = sw_records_read(level, &(sw_errors){0});
    if (file && sw_level_has_content(file) && !sw_content_has_level(content, file))
        content->files[content->file_count++] = file;
    else
        sw_records_free(file);
}

static void read_files(sw_content *content, int first, sw_reading *reading)
{
    for (int i = first; i < content->file_count; i++)
        declare_file(content, content->files[i]);
    for (int i = first; i < content->file_count; i++)
        read_file(content, content->files[i], reading);
}

sw_content *sw_content_read(const sw_source *overlays, size_t count, const sw_source *level,
                            sw_errors *errors)
{
    size_t builtin = 0;
    while (sw_builtin_data[builtin].name)
        builtin++;
    sw_content *content = calloc(1, sizeof *content + (builtin + count + 1) * sizeof(sw_records *));
    if (!content) {
        sw_errors_add(errors, NULL, 0, "out of memory");
        return NULL;
    }
    const int errors_before = errors->count;
    sw_reading reading = {.errors = errors, .context = content, .pool = &content->lists};
    add_files(content, sw_builtin_data, builtin, &reading);
    read_files(content, 0, &reading);
    content->builtin_file_count = content->file_count;
    sw_give_spare_ids(content);
    add_files(content, overlays, count, &reading);
    if (level)
        add_starting_level(content, *level);
    for (int i = content->builtin_file_count; i < content->file_count; i++)
        sw_yield_claimed_ids(content, content->files[i]);
    read_files(content, content->builtin_file_count, &reading);
    if (errors->count == errors_before)
        finish(content, &reading);
    if (errors->count == errors_before)
        return content;
    sw_content_free(content);
    return NULL;
}

void sw_content_free(sw_content *content)
{
    if (!content)
        return;
    for (int i = 0; i < content->file_count; i++)
        sw_records_free(content->files[i]);
    sw_pool_free(&content->lists);
    free(content);
}

uint64_t sw_content_stamp(const sw_content *content)
{
    uint64_t stamp = sw_builtin_stamp;
    for (int i = 0; i < content->file_count; i++)
        stamp = sw_records_checksum(stamp, content->files[i], INT_MAX);
    return stamp;
}

sw_source sw_learning_level(void)
{
    return sw_builtin_levels[0];
}
