#include "content/read_errand.h"

#include <string.h>

#include "content/kind_codecs.h"
#include "content/level_files.h"
#include "softwind/errand.h"

static bool read_creature(const sw_field *field, const char *value, void *target,
                          sw_reading *reading)
{
    sw_errand_creatures *creatures = target;
    const sw_kind *kind = sw_expect_kind(reading, SW_CLASS_BIT(SW_MONSTER), value);
    if (!reading->repeated)
        creatures->count = 0;
    if (!kind)
        return false;
    if (creatures->count == SW_MAX_ERRAND_CREATURES)
        return sw_reject(reading, "an errand has at most %d %s lines", SW_MAX_ERRAND_CREATURES,
                         field->key);
    creatures->kinds[creatures->count++] = kind;
    return true;
}

static bool read_shape(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_errand_shapes *shapes = target;
    const sw_room_shape *shape = sw_expect_shape(reading, value);
    if (!reading->repeated)
        shapes->count = 0;
    if (!shape)
        return false;
    if (shapes->count == SW_MAX_ERRAND_SHAPES)
        return sw_reject(reading, "an errand has at most %d %s lines", SW_MAX_ERRAND_SHAPES,
                         field->key);
    shapes->items[shapes->count++] = shape;
    return true;
}

static bool read_choice(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const sw_content *content = reading->context;
    sw_errand_choice *choice = target;
    const sw_id_table errands = SW_ID_TABLE(content->errands, content->errand_count);
    const bool officer = sw_same_word(value, "officer");
    *choice = (sw_errand_choice){officer || sw_same_word(value, "any"),
                                 officer ? NULL : sw_find_id(errands, value), officer};
    return choice->any || sw_same_word(value, "nothing") ||
           sw_expect_id(reading, field->key, errands, value);
}

const sw_codec sw_errand_choice_codec = {read_choice, NULL, false};
static const sw_codec creature_codec = {read_creature, NULL, true};
static const sw_codec shape_codec = {read_shape, NULL, true};
static const char *const goal_names[] = {"beat", "lead", "fell", "catch", NULL};

const sw_field sw_errand_fields[] = {
    {SW_FIELD("wants", sw_errand_kind, wants, sw_string_codec), .low = 1,
     .high = SW_MAX_WANTS_SIZE},
    {SW_FIELD("room", sw_errand_kind, room, sw_string_codec), .low = 1, .high = SW_SENTENCE_SIZE},
    {SW_FIELD("done", sw_errand_kind, done, sw_string_codec), .high = SW_SENTENCE_SIZE},
    {SW_FIELD("setback", sw_errand_kind, setback, sw_string_codec), .high = SW_SENTENCE_SIZE},
    {SW_FIELD("goal", sw_errand_kind, goal, sw_choice_codec), .words = goal_names},
    {SW_FIELD("creature", sw_errand_kind, creatures, creature_codec)},
    {SW_FIELD("target", sw_errand_kind, target, sw_kind_codec), .high = SW_CLASS_BIT(SW_PLATE)},
    {SW_FIELD("shape", sw_errand_kind, shapes, shape_codec)},
    {SW_FIELD("moves", sw_errand_kind, moves, sw_range_codec), .low = 1,
     .high = SW_MAX_ERRAND_MOVES},
    {SW_FIELD("depths", sw_errand_kind, depths, sw_range_codec), .low = 1, .high = SW_MAX_DEPTH},
    {SW_FIELD("officer", sw_errand_kind, officer, sw_flag_codec)},
    {SW_FIELD("weight", sw_errand_kind, weight, sw_number_codec), .high = 1000},
    {0},
};

bool sw_kind_is_for_errand(const sw_kind *kind)
{
    return kind->gait != SW_NO_GAIT;
}

static const char *missing_key(const sw_errand_kind *errand)
{
    if (!errand->wants)
        return "wants";
    if (!errand->room)
        return "room";
    return errand->creatures.count ? NULL : "creature";
}

/* A keeper is not checked here, since a mod may have changed it without knowing of errands. */
static bool check_creature(const sw_errand_kind *errand, const sw_kind *kind,
                           const sw_reading *reading)
{
    if (errand->goal == SW_BEAT_KEEPER)
        return errand->creatures.count == 1 ||
               sw_reject(reading, "an errand whose goal is beat has only one creature");
    if (errand->goal == SW_CATCH && kind->gait != SW_GAIT_DARTS)
        return sw_reject(reading, "to be caught, '%s' needs gait = darts", kind->id.text);
    if (errand->goal == SW_FELL_TOGETHER && kind->gait != SW_GAIT_FLINCHES)
        return sw_reject(reading, "to be felled, '%s' needs gait = flinches", kind->id.text);
    return kind->gait || sw_reject(reading, "to be led, '%s' needs a gait", kind->id.text);
}

static void finish_errand(sw_errand_kind *errand, const sw_content *content, sw_reading *reading)
{
    sw_reading_enter(reading, errand->origin);
    if (missing_key(errand)) {
        sw_reject(reading, "errand '%s' has no %s", errand->id.text, missing_key(errand));
        return;
    }
    const size_t name_length = sw_room_name_length(errand->room);
    if (name_length == 0 || name_length > SW_PLACE_NAME_SIZE)
        sw_reject(reading, "room must start with a name of 1 to %d bytes and a full stop",
                  SW_PLACE_NAME_SIZE);
    for (int i = 0; i < errand->creatures.count; i++)
        if (!check_creature(errand, errand->creatures.kinds[i], reading))
            break;
    sw_text barred = sw_text_in(errand->barred, sizeof errand->barred);
    sw_fill(&barred, sw_say(content, SW_SAY_BARRED_FOR_ERRAND), (sw_blanks){.text = errand->wants});
}

/* Of a depth's keeper and its errand, the one named later holds. */
static void prefer_later_keepers(sw_content *content)
{
    bool keeper_is_later[SW_MAX_DEPTH] = {false};
    const sw_section *section;
    uint64_t depth;
    for (int file = 0; file < content->file_count; file++) {
        if (!sw_is_data_file(content, file))
            continue;
        for (int i = 0; (section = sw_records_section(content->files[file], i)) != NULL; i++) {
            if (!sw_same_word(section->type, "depth") || !sw_parse_unsigned(section->name, &depth))
                continue;
            for (int entry = 0; entry < section->entry_count; entry++) {
                const char *key = section->entries[entry].key;
                if (sw_same_word(key, "keeper") || sw_same_word(key, "errand"))
                    keeper_is_later[depth - 1] = sw_same_word(key, "keeper");
            }
        }
    }
    for (int i = 0; i < content->depth_count; i++)
        if (keeper_is_later[i])
            content->depths[i].errand = (sw_errand_choice){0};
}

void sw_errands_finish(sw_content *content, sw_reading *reading)
{
    for (int i = 0; i < content->errand_count; i++)
        finish_errand(&content->errands[i], content, reading);
    prefer_later_keepers(content);
}
