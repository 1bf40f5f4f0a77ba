#include "content/declare.h"

#include <string.h>

#include "base/id_table.h"
#include "content/read_depth.h"
#include "content/read_errand.h"
#include "content/read_feat.h"
#include "content/read_kind.h"
#include "content/read_palace.h"
#include "content/read_shape.h"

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

static bool check_room(int count, int most, const char *plural, const sw_reading *reading)
{
    return count < most || sw_reject(reading, "there are more than %d %s", most, plural);
}

/* One of the content's arrays of records that start with their id. */
typedef struct record_array {
    void *records;
    size_t record_size;
    int *count, most;
    const char *plural;
} record_array;

#define ARRAY(array, count, plural) \
    ((record_array){array, sizeof *(array), &(count), SW_COUNT(array), plural})

/* A new record is a copy of `fresh` with the heading's id. NULL, reported, if it cannot be added.
 */
static void *find_or_add(record_array array, const void *fresh, const sw_section *section,
                         const sw_reading *reading)
{
    char *records = array.records;
    const int known =
        sw_index_of_id((sw_id_table){records, array.record_size, *array.count}, section->name);
    if (known >= 0)
        return records + (size_t)known * array.record_size;
    if (!check_id(section, reading) || !check_room(*array.count, array.most, array.plural, reading))
        return NULL;
    sw_word *added =
        memcpy(records + (size_t)(*array.count)++ * array.record_size, fresh, array.record_size);
    *added = sw_word_as_id(section->name);
    return added;
}

static sw_kind *declare_kind(sw_content *content, sw_class class_, const sw_section *section,
                             const sw_reading *reading)
{
    const sw_kind *known = sw_content_find(content, class_, section->name);
    if (known)
        return &content->kinds[known->index];
    if (!check_id(section, reading) ||
        !check_room(content->kind_count, SW_MAX_KINDS, "kinds", reading))
        return NULL;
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
    sw_index_kind(content, &content->kinds[index]);
    if (class_ == SW_LOOT) {
        content->kinds[index].loot_index = content->loot_count;
        content->loot[content->loot_count++] = index;
    }
    return &content->kinds[index];
}

static sw_declared declare_temperament(sw_content *content, const sw_section *section,
                                       sw_reading *reading)
{
    const sw_temperament fresh = {.description = "", .ring = 1, .notice = 10};
    sw_temperament *temperament =
        find_or_add(ARRAY(content->temperaments, content->temperament_count, "temperaments"),
                    &fresh, section, reading);
    return (sw_declared){temperament, sw_temperament_fields};
}

static sw_declared declare_look(sw_content *content, const sw_section *section, sw_reading *reading)
{
    const sw_named_look fresh = {.look = sw_default_look};
    sw_named_look *look =
        find_or_add(ARRAY(content->looks, content->look_count, "looks"), &fresh, section, reading);
    return (sw_declared){look ? &look->look : NULL, sw_look_fields};
}

static sw_declared declare_wing(sw_content *content, const sw_section *section, sw_reading *reading)
{
    const sw_wing fresh = {.origin = section, .place = sw_default_place};
    sw_wing *wing =
        find_or_add(ARRAY(content->wings, content->wing_count, "wings"), &fresh, section, reading);
    return (sw_declared){wing, sw_wing_fields};
}

static sw_declared declare_shape(sw_content *content, const sw_section *section,
                                 sw_reading *reading)
{
    const sw_room_shape fresh = {.description = "", .weight = 10, .depths = {1, SW_MAX_DEPTH}};
    sw_room_shape *shape = find_or_add(ARRAY(content->shapes, content->shape_count, "shapes"),
                                       &fresh, section, reading);
    if (shape)
        shape->origin = section; /* a mistake in the whole is most likely in the latest change */
    return (sw_declared){shape, sw_room_shape_fields};
}

static sw_declared declare_errand(sw_content *content, const sw_section *section,
                                  sw_reading *reading)
{
    const sw_errand_kind fresh = {.done = "",
                                  .setback = "",
                                  .moves = {1, SW_MAX_ERRAND_MOVES},
                                  .depths = {1, SW_MAX_DEPTH},
                                  .weight = 10};
    sw_errand_kind *errand = find_or_add(ARRAY(content->errands, content->errand_count, "errands"),
                                         &fresh, section, reading);
    if (errand)
        errand->origin = section;
    return (sw_declared){errand, sw_errand_fields};
}

static sw_declared declare_household(sw_content *content, const sw_section *section,
                                     sw_reading *reading)
{
    const sw_household fresh = {.name = section->name, .description = ""};
    sw_household *household =
        find_or_add(ARRAY(content->court.households, content->court.household_count, "households"),
                    &fresh, section, reading);
    return (sw_declared){household, sw_household_fields};
}

static sw_declared declare_title(sw_content *content, const sw_section *section,
                                 sw_reading *reading)
{
    const sw_title fresh = {.name = section->name, .says = "", .depths = {1, SW_MAX_DEPTH}};
    sw_title *title =
        find_or_add(ARRAY(content->court.titles, content->court.title_count, "titles"), &fresh,
                    section, reading);
    return (sw_declared){title, sw_title_fields};
}

static sw_declared declare_edict(sw_content *content, const sw_section *section,
                                 sw_reading *reading)
{
    const sw_edict fresh = {.name = section->name, .says = ""};
    sw_edict *edict = find_or_add(ARRAY(content->edicts, content->edict_count, "edicts"), &fresh,
                                  section, reading);
    return (sw_declared){edict, sw_edict_fields};
}

static sw_declared declare_feat(sw_content *content, const sw_section *section, sw_reading *reading)
{
    const sw_feat fresh = {.origin = section, .name = section->name, .says = ""};
    sw_feat *feat =
        find_or_add(ARRAY(content->feats, content->feat_count, "feats"), &fresh, section, reading);
    return (sw_declared){feat, sw_feat_fields};
}

/* Risks and rewards share one array, and a risk may have the same id as a reward. */
static sw_declared declare_clause(sw_content *content, const sw_section *section,
                                  sw_reading *reading)
{
    const sw_clause_type type = sw_same_word(section->type, "risk") ? SW_RISK : SW_REWARD;
    sw_clause *clause = content->clauses;
    for (; clause < content->clauses + content->clause_count; clause++)
        if (clause->type == type && sw_same_word(clause->id.text, section->name))
            return (sw_declared){clause, sw_clause_fields};
    if (!check_id(section, reading) ||
        !check_room(content->clause_count, SW_MAX_CLAUSES, "risks and rewards", reading))
        return (sw_declared){0};
    content->clause_count++;
    *clause = sw_no_clause;
    clause->id = sw_word_as_id(section->name);
    clause->type = type;
    return (sw_declared){clause, sw_clause_fields};
}

static sw_declared declare_depth(sw_content *content, const sw_section *section,
                                 sw_reading *reading)
{
    uint64_t number;
    if (!sw_parse_unsigned(section->name, &number) || number < 1 || number > SW_MAX_DEPTH) {
        sw_reject(reading, "a depth is a number from 1 to %d, not '%.60s'", SW_MAX_DEPTH,
                  section->name);
        return (sw_declared){0};
    }
    sw_depth *depth = &content->depths[number - 1];
    if (!depth->origin)
        *depth = (sw_depth){
            .origin = section, .wind = SW_USUAL_WIND, .size = {7, 9}, .brisk = 4, .budget = {2, 2}};
    content->depth_count = sw_max(content->depth_count, (int)number);
    return (sw_declared){depth, sw_depth_fields};
}

static sw_declared declare_dungeon(sw_content *content, const sw_section *section,
                                   sw_reading *reading)
{
    (void)reading;
    content->dungeon.origin = section;
    return (sw_declared){&content->dungeon, sw_dungeon_fields};
}

static const sw_field event_fields[] = {
    {SW_FIELD("you", sw_event_sentences, you, sw_sentence_codec)},
    {SW_FIELD("at-you", sw_event_sentences, at_you, sw_sentence_codec)},
    {SW_FIELD("other", sw_event_sentences, other, sw_sentence_codec)},
    {SW_FIELD("itself", sw_event_sentences, itself, sw_sentence_codec)},
    {0},
};

static sw_declared declare_event(sw_content *content, const sw_section *section,
                                 sw_reading *reading)
{
    const int type = sw_expect_word(reading, "event", sw_event_names + 1, section->name);
    return (sw_declared){type < 0 ? NULL : &content->events[type + 1], event_fields};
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
static sw_declared declare_piece(sw_content *content, const sw_section *section,
                                 sw_reading *reading)
{
    int index = 0;
    while (index < content->piece_count &&
           !sw_same_word(content->pieces[index]->name, section->name))
        index++;
    if (check_room(index, SW_MAX_PIECES, "set pieces", reading) && check_id(section, reading)) {
        if (index == content->piece_count || section->entry_count != 1 ||
            !sw_same_word(section->entries->key, "weight"))
            content->pieces[index] = section;
        content->piece_weights[index] = read_piece_weight(section, reading);
        content->piece_count = sw_max(content->piece_count, index + 1);
    }
    return (sw_declared){0};
}

/* Every type of section but the classes of object. */
static const struct {
    const char *type;
    sw_declared (*declare)(sw_content *content, const sw_section *section, sw_reading *reading);
} section_types[] = {
    {"temperament", declare_temperament},
    {"depth", declare_depth},
    {"dungeon", declare_dungeon},
    {"event", declare_event},
    {"phrases", NULL},
    {"renames", NULL},
    {"piece", declare_piece},
    {"look", declare_look},
    {"wing", declare_wing},
    {"shape", declare_shape},
    {"risk", declare_clause},
    {"reward", declare_clause},
    {"edict", declare_edict},
    {"feat", declare_feat},
    {"errand", declare_errand},
    {"household", declare_household},
    {"title", declare_title},
};

sw_declared sw_declare(sw_content *content, const sw_section *section, sw_reading *reading)
{
    sw_reading_enter(reading, section);
    const int class_ = sw_find_class(section->type);
    reading->class_bit = class_ >= 0 ? SW_CLASS_BIT(class_) : 0;
    if (class_ >= 0)
        return (sw_declared){declare_kind(content, (sw_class)class_, section, reading),
                             sw_kind_fields};
    for (int i = 0; i < SW_COUNT(section_types); i++)
        if (sw_matches(section_types[i].type, section->type))
            return section_types[i].declare ? section_types[i].declare(content, section, reading)
                                            : (sw_declared){0};
    sw_guess guess = {.typed = section->type};
    sw_guess_class(&guess);
    for (int i = 0; i < SW_COUNT(section_types); i++)
        sw_guess_consider(&guess, section_types[i].type);
    sw_reject_unknown(reading, "section", guess);
    return (sw_declared){0};
}
