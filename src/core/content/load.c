/* Loads content: the built-in files, and then the mods. In each of those, every section is declared
 * before any is read, so that files may refer to one another in any order. A later section of the
 * same name changes only the keys that it gives. */
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/checksum.h"
#include "content/builtin.h"
#include "content/content.h"
#include "content/id_clashes.h"
#include "content/level_files.h"
#include "content/read_depth.h"
#include "content/read_errand.h"
#include "content/read_feat.h"
#include "content/read_kind.h"
#include "content/read_palace.h"
#include "content/read_shape.h"
#include "content/renames.h"
#include "softwind/save.h"

/* Where a section's keys go. `record` is NULL if its heading was wrong. */
typedef struct slot {
    void *record;
    const sw_field *fields;
} slot;

static const sw_field event_fields[] = {
    {SW_FIELD("you", sw_event_sentences, you, sw_sentence_codec)},
    {SW_FIELD("at-you", sw_event_sentences, at_you, sw_sentence_codec)},
    {SW_FIELD("other", sw_event_sentences, other, sw_sentence_codec)},
    {SW_FIELD("itself", sw_event_sentences, itself, sw_sentence_codec)},
    {0},
};

static bool check_id(const sw_section *section, const sw_reading *reading)
{
    const sw_word id = sw_word_as_id(section->name);
    const size_t length = strlen(section->name);
    if (length == 0)
        return sw_reject(reading, "this heading needs a name, as in [%s my-name]", section->type);
    if (length > SW_NAME_SIZE || strspn(id.text, "abcdefghijklmnopqrstuvwxyz0123456789-") != length)
        return sw_reject(reading, "a heading's name is at most %d ASCII letters, digits and dashes",
                         SW_NAME_SIZE);
    return true;
}

static sw_kind *declare_kind(sw_content *content, sw_class class_, const sw_section *section,
                             const sw_reading *reading)
{
    const sw_kind *known = sw_content_find(content, class_, section->name);
    if (known)
        return &content->kinds[known->index];
    if (!check_id(section, reading))
        return NULL;
    if (content->kind_count == SW_MAX_KINDS) {
        sw_reject(reading, "there are more than %d kinds", SW_MAX_KINDS);
        return NULL;
    }
    const int index = content->kind_count++;
    content->kinds[index] = (sw_kind){.class_ = class_,
                                      .index = index,
                                      .id = sw_word_as_id(section->name),
                                      .origin = section,
                                      .description = "",
                                      .count = 3,
                                      .charges = 1,
                                      .threat = 2,
                                      .worth = 3,
                                      .group = {1, 1},
                                      .weight = 10};
    return &content->kinds[index];
}

static sw_temperament *declare_temperament(sw_content *content, const sw_section *section,
                                           const sw_reading *reading)
{
    for (int i = 0; i < content->temperament_count; i++)
        if (sw_same_word(content->temperaments[i].id.text, section->name))
            return &content->temperaments[i];
    if (!check_id(section, reading))
        return NULL;
    if (content->temperament_count == SW_MAX_TEMPERAMENTS) {
        sw_reject(reading, "there are more than %d temperaments", SW_MAX_TEMPERAMENTS);
        return NULL;
    }
    sw_temperament *temperament = &content->temperaments[content->temperament_count++];
    *temperament = (sw_temperament){
        .id = sw_word_as_id(section->name), .description = "", .ring = 1, .notice = 10};
    return temperament;
}

static sw_look *declare_look(sw_content *content, const sw_section *section,
                             const sw_reading *reading)
{
    const sw_named_look *known = sw_find_look(content, section->name);
    if (known)
        return &content->looks[known - content->looks].look;
    if (!check_id(section, reading))
        return NULL;
    if (content->look_count == SW_MAX_LOOKS) {
        sw_reject(reading, "there are more than %d looks", SW_MAX_LOOKS);
        return NULL;
    }
    content->looks[content->look_count] =
        (sw_named_look){sw_word_as_id(section->name), sw_default_look};
    return &content->looks[content->look_count++].look;
}

static sw_depth *declare_depth(sw_content *content, const sw_section *section,
                               const sw_reading *reading)
{
    uint64_t number;
    if (!sw_parse_unsigned(section->name, &number) || number < 1 || number > SW_MAX_DEPTH) {
        sw_reject(reading, "a depth is a number from 1 to %d, not '%.60s'", SW_MAX_DEPTH,
                  section->name);
        return NULL;
    }
    sw_depth *depth = &content->depths[number - 1];
    if (!depth->origin)
        *depth = (sw_depth){
            .origin = section, .wind = SW_USUAL_WIND, .size = {7, 9}, .brisk = 4, .budget = {2, 2}};
    content->depth_count = sw_max(content->depth_count, (int)number);
    return depth;
}

static sw_event_sentences *declare_event(sw_content *content, const sw_section *section,
                                         const sw_reading *reading)
{
    const int type = sw_expect_word(reading, "event", sw_event_names + 1, section->name);
    return type < 0 ? NULL : &content->events[type + 1];
}

static int read_piece_weight(const sw_section *section, sw_reading *reading)
{
    static const sw_field fields[] = {{"weight", &sw_number_codec, .high = SW_MAX_STAT}, {0}};
    int weight = 10;
    for (int i = 0; i < section->entry_count; i++)
        if (sw_same_word(section->entries[i].key, "weight"))
            sw_read_field(fields, section->entries[i], &weight, reading);
    return weight;
}

/* A later set piece with the same name replaces the earlier one entirely, unless it gives only a
 * weight. */
static void add_piece(sw_content *content, const sw_section *section, sw_reading *reading)
{
    int index = 0;
    while (index < content->piece_count &&
           !sw_same_word(content->pieces[index]->name, section->name))
        index++;
    if (index == SW_MAX_PIECES) {
        sw_reject(reading, "there are more than %d set pieces", SW_MAX_PIECES);
    } else if (check_id(section, reading)) {
        if (index == content->piece_count || section->entry_count != 1 ||
            !sw_same_word(section->entries->key, "weight"))
            content->pieces[index] = section;
        content->piece_weights[index] = read_piece_weight(section, reading);
        content->piece_count = sw_max(content->piece_count, index + 1);
    }
}

static void reject_section(const sw_section *section, const sw_reading *reading)
{
    static const char *const others[] = {"temperament", "depth",  "dungeon", "event", "phrases",
                                         "renames",     "piece",  "look",    "wing",  "shape",
                                         "risk",        "reward", "edict",   "feat",  "errand",
                                         "household",   "title",  NULL};
    sw_guess guess = {.typed = section->type};
    sw_guess_class(&guess);
    for (const char *const *other = others; *other; other++)
        sw_guess_consider(&guess, *other);
    sw_reject_unknown(reading, "section", guess);
}

static slot declare_in_palace(sw_content *content, const sw_section *section,
                              const sw_reading *reading)
{
    if (!check_id(section, reading))
        return (slot){0};
    if (sw_same_word(section->type, "wing"))
        return (slot){sw_declare_wing(content, section, reading), sw_wing_fields};
    if (sw_same_word(section->type, "household"))
        return (slot){sw_declare_household(&content->court, section, reading), sw_household_fields};
    if (sw_same_word(section->type, "title"))
        return (slot){sw_declare_title(&content->court, section, reading), sw_title_fields};
    if (sw_same_word(section->type, "shape"))
        return (slot){sw_declare_shape(content, section, reading), sw_room_shape_fields};
    const sw_clause_type type = sw_same_word(section->type, "risk") ? SW_RISK : SW_REWARD;
    return (slot){sw_declare_clause(content, type, section, reading), sw_clause_fields};
}

static slot declare(sw_content *content, const sw_section *section, sw_reading *reading)
{
    sw_reading_enter(reading, section);
    const int class_ = sw_find_class(section->type);
    reading->class_bit = class_ >= 0 ? SW_CLASS_BIT(class_) : 0;
    if (class_ >= 0)
        return (slot){declare_kind(content, (sw_class)class_, section, reading), sw_kind_fields};
    if (sw_same_word(section->type, "temperament"))
        return (slot){declare_temperament(content, section, reading), sw_temperament_fields};
    if (sw_same_word(section->type, "look"))
        return (slot){declare_look(content, section, reading), sw_look_fields};
    if (sw_same_word(section->type, "depth"))
        return (slot){declare_depth(content, section, reading), sw_depth_fields};
    if (sw_find_word(
            (const char *const[]){"wing", "shape", "risk", "reward", "household", "title", NULL},
            section->type) >= 0)
        return declare_in_palace(content, section, reading);
    if (sw_same_word(section->type, "edict"))
        return (slot){
            check_id(section, reading)
                ? sw_declare_edict(content->edicts, &content->edict_count, section, reading)
                : NULL,
            sw_edict_fields};
    if (sw_same_word(section->type, "errand"))
        return (slot){check_id(section, reading) ? sw_declare_errand(content, section, reading)
                                                 : NULL,
                      sw_errand_fields};
    if (sw_same_word(section->type, "feat"))
        return (slot){check_id(section, reading) ? sw_declare_feat(content, section, reading)
                                                 : NULL,
                      sw_feat_fields};
    if (sw_same_word(section->type, "dungeon")) {
        content->dungeon.origin = section;
        return (slot){&content->dungeon, sw_dungeon_fields};
    }
    if (sw_same_word(section->type, "event"))
        return (slot){declare_event(content, section, reading), event_fields};
    if (sw_same_word(section->type, "piece"))
        add_piece(content, section, reading);
    else if (!sw_same_word(section->type, "phrases") && !sw_same_word(section->type, "renames"))
        reject_section(section, reading);
    return (slot){0};
}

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
            declare(content, section, &reading);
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
        const slot found = declare(content, section, reading);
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
        sw_yield_claimed_ids(content, content->files[i]);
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
    sw_reading reading = {.errors = errors, .context = content};
    add_files(content, sw_builtin_data, builtin, &reading);
    read_files(content, 0, &reading);
    content->builtin_file_count = content->file_count;
    sw_give_spare_ids(content);
    add_files(content, overlays, count, &reading);
    if (level)
        add_starting_level(content, *level);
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
    for (int i = 0; content && i < content->file_count; i++)
        sw_records_free(content->files[i]);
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
