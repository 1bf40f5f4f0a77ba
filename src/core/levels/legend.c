#include "levels/legend.h"

#include <string.h>

#include "content/kind_codecs.h"
#include "dungeon/arbiter.h"

static bool read_row(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_rows *drawn = target;
    int width = 0;
    for (const char *rest = value; *rest; width++)
        sw_next_character(&rest);
    if (width == 0)
        return sw_reject(reading, "this row is empty");
    if (width > SW_MAX_WIDTH || drawn->count == SW_MAX_HEIGHT)
        return sw_reject(reading, "a level is at most %d wide and %d high", SW_MAX_WIDTH,
                         SW_MAX_HEIGHT);
    if (drawn->count > 0 && width != drawn->width)
        return sw_reject(reading, "this row is %d wide, but the first is %d", width, drawn->width);
    drawn->width = width;
    drawn->entries[drawn->count++] = (sw_entry){field->key, value, reading->line};
    return true;
}

const sw_codec sw_row_codec = {read_row, NULL, true};

enum { MOST_COUNT = 9 };

static const sw_field no_options[] = {{0}};

#define HOLDS SW_FIELD("holds", sw_legend_entry, holds, sw_kind_codec), .high = SW_ITEM_CLASSES
#define NAMED(key) \
    SW_FIELD(key, sw_legend_entry, name, sw_string_codec), .low = 1, .high = SW_NAME_SIZE
#define SAYS SW_FIELD("says", sw_legend_entry, inscription, sw_string_codec), .low = 1, .high = 60

static const sw_field chest_options[] = {{HOLDS}, {SAYS}, {0}};
static const sw_field mimic_options[] = {{SAYS}, {0}};
static const sw_field gate_options[] = {{NAMED("name")}, {0}};

static const sw_field monster_options[] = {
    {HOLDS},
    {SW_FIELD("habit", sw_legend_entry, habit, sw_choice_codec), .words = sw_habit_names},
    {SW_FIELD("health", sw_legend_entry, health, sw_number_codec), .low = 1, .high = SW_MAX_STAT},
    {SW_FIELD("count", sw_legend_entry, count, sw_number_codec), .low = 1, .high = MOST_COUNT},
    {SW_FIELD("first", sw_legend_entry, first_count, sw_number_codec), .low = 1,
     .high = MOST_COUNT},
    {0},
};

static const sw_field decor_options[] = {
    {HOLDS},
    {SW_FIELD("curse", sw_legend_entry, curse, sw_choice_codec), .words = sw_curse_names},
    {0},
};

static const sw_field lever_options[] = {
    {NAMED("name")},
    {SW_FIELD("backwards", sw_legend_entry, backwards, sw_flag_codec)},
    {0},
};

static const sw_field spike_options[] = {
    {NAMED("lever")},
    {SW_FIELD("offset", sw_legend_entry, phase, sw_number_codec), .high = SW_SPIKE_PERIOD - 1},
    {0},
};

static const sw_field terrain_options[] = {
    {NAMED("name")},
    {SW_FIELD("offset", sw_legend_entry, phase, sw_number_codec), .high = SW_SPIKE_PERIOD - 1},
    {0},
};

static const sw_field way_down_options[] = {
    {SW_FIELD("branch", sw_legend_entry, branch, sw_number_codec), .high = SW_MAX_BRANCH},
    {0},
};

static const sw_field *options_for(const sw_kind *kind)
{
    switch (kind->class_) {
    case SW_MONSTER:
        return kind->temperament->disguise ? mimic_options : monster_options;
    case SW_CHEST:
        return chest_options;
    case SW_GATE:
    case SW_PLATE:
        return gate_options;
    case SW_DECOR:
        return decor_options;
    case SW_LEVER:
        return lever_options;
    case SW_SPIKES:
        return spike_options;
    case SW_TERRAIN:
        return terrain_options;
    case SW_WAY_DOWN:
        return way_down_options;
    default:
        return no_options;
    }
}

/* Where the next `key=value` starts, or the end of the text. */
static const char *next_option(const char *text)
{
    const char *at = strchr(text, '=');
    if (!at)
        return text + strlen(text);
    while (at > text && at[-1] == ' ')
        at--;
    while (at > text && at[-1] != ' ')
        at--;
    return at;
}

static sw_circuit circuit_named(const sw_legend *legend, sw_note name)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->meanings[i].circuit && legend->meanings[i].label == name)
            return legend->meanings[i].circuit;
    return sw_builder_new_number(legend->builder);
}

static bool read_options(const sw_legend *legend, sw_legend_entry *meaning, const char *text,
                         sw_reading *reading)
{
    while (*text) {
        const sw_word key = sw_take_until(&text, strchr(text, '='));
        text += 1 + strspn(text + 1, " ");
        const sw_word value = sw_take_until(&text, next_option(text));
        if (!sw_read_field(options_for(meaning->kind),
                           (sw_entry){key.text, value.text, reading->line}, meaning, reading))
            return false;
        meaning->holds_given |= sw_same_word(key.text, "holds");
        if (meaning->inscription)
            meaning->label = sw_builder_note(legend->builder, value.text, strlen(value.text));
        meaning->inscription = NULL;
        if (meaning->name) {
            const sw_word id = sw_word_as_id(meaning->name);
            meaning->label = sw_builder_note(legend->builder, id.text, strlen(id.text));
            meaning->circuit = circuit_named(legend, meaning->label);
            meaning->name = NULL;
        }
    }
    return true;
}

bool sw_add_speech(sw_builder *builder, int announcer, const char *text, const sw_reading *reading)
{
    if (!*text)
        return sw_reject(reading, "the announcer has nothing to say");
    if (strlen(text) > SW_SENTENCE_SIZE)
        return sw_reject(reading, "an announcer's line is at most %d bytes; give it a second one",
                         SW_SENTENCE_SIZE);
    return sw_builder_add_speech(builder, announcer, text) ||
           sw_reject(reading, "this level's announcers have too much to say");
}

/* A second line for the same letter goes to the same announcer, and needs no second proxy. */
static bool read_announcer(sw_legend *legend, sw_legend_entry *meaning, const char *text,
                           const sw_reading *reading)
{
    for (const sw_legend_entry *earlier = legend->meanings; earlier < meaning; earlier++)
        if (earlier->letter == meaning->letter && earlier->announcer)
            return sw_add_speech(legend->builder, earlier->announcer, text, reading);
    meaning->kind = sw_usual_kind(reading->context, SW_ANNOUNCER);
    meaning->announcer = sw_builder_add_announcer(legend->builder);
    legend->count++;
    return sw_add_speech(legend->builder, meaning->announcer, text, reading);
}

static bool read_object(sw_legend *legend, sw_legend_entry *meaning, sw_class class_,
                        const char *text, sw_reading *reading)
{
    const sw_word id = sw_take_until(&text, next_option(text));
    if (class_ == SW_ANCHOR)
        return sw_reject(reading, "anchors are made by set pieces");
    if (class_ == SW_PLAYER)
        return sw_reject(reading, "only @ places the player");
    if (*id.text || class_ == SW_MONSTER || class_ == SW_LOOT)
        meaning->kind = sw_expect_kind(reading, SW_CLASS_BIT(class_), id.text);
    else
        meaning->kind = sw_usual_kind(reading->context, class_);
    legend->count += meaning->kind != NULL;
    return meaning->kind && read_options(legend, meaning, text, reading);
}

static bool read_place(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    enum { BUILT_IN = 8 };
    sw_legend *legend = target;
    const uint32_t letter = *value ? sw_next_character(&value) : 0;
    if (*value != ' ')
        return sw_reject(reading,
                         "%s needs one letter and then a class, as in 'f monster death-fly'",
                         field->key);
    if (letter == '#' || letter == '.' || letter == '@')
        return sw_reject(reading, "'%c' cannot be given another meaning", (char)letter);
    if (legend->count >= SW_MAX_LEGEND_ENTRIES - BUILT_IN)
        return sw_reject(reading, "there are more than %d place lines",
                         SW_MAX_LEGEND_ENTRIES - BUILT_IN);
    if (sw_same_word(value + strspn(value, " "), "wall")) {
        if (legend->wall)
            return sw_reject(reading, "only one letter can stand for a wall");
        legend->wall = letter;
        return true;
    }
    const int class_ = sw_expect_class(reading, sw_take_word(&value).text);
    sw_legend_entry *meaning = &legend->meanings[legend->count];
    *meaning = (sw_legend_entry){.letter = letter, .line = reading->line};
    if (class_ == SW_ANNOUNCER)
        return read_announcer(legend, meaning, value, reading);
    return class_ >= 0 && read_object(legend, meaning, (sw_class)class_, value, reading);
}

const sw_codec sw_place_codec = {read_place, NULL, true};

bool sw_legend_defines(const sw_legend *legend, uint32_t letter)
{
    for (int i = 0; i < legend->count; i++)
        if (legend->meanings[i].letter == letter)
            return true;
    return false;
}

static bool has_lever(const sw_legend *legend, sw_note label)
{
    for (int i = 0; i < legend->count; i++)
        if ((legend->meanings[i].kind->class_ == SW_LEVER ||
             legend->meanings[i].kind->class_ == SW_PLATE) &&
            legend->meanings[i].label == label)
            return true;
    return false;
}

void sw_legend_finish(sw_legend *legend, sw_reading *reading)
{
    static const struct {
        uint32_t letter;
        sw_class class_;
    } built_in[] = {{'@', SW_PLAYER}, {'>', SW_WAY_DOWN}, {'+', SW_DOOR}, {'k', SW_KEY},
                    {'=', SW_CHEST},  {'^', SW_SPIKES},   {'/', SW_LEVER}};
    for (int i = 0; i < SW_COUNT(built_in); i++)
        if (!sw_legend_defines(legend, built_in[i].letter))
            legend->meanings[legend->count++] =
                (sw_legend_entry){.letter = built_in[i].letter,
                                  .kind = sw_usual_kind(reading->context, built_in[i].class_)};
    for (const sw_legend_entry *meaning = legend->meanings;
         meaning < legend->meanings + legend->count; meaning++) {
        reading->line = meaning->line;
        const bool worked = meaning->kind->class_ == SW_SPIKES || meaning->kind->class_ == SW_GATE;
        if (worked && meaning->label && !has_lever(legend, meaning->label))
            sw_reject(reading, "no lever has the name '%s'",
                      sw_note_text(sw_builder_plan(legend->builder), meaning->label));
    }
}

static bool blocks(const sw_kind *kind)
{
    return sw_arbitrate(kind->class_, SW_AS_MONSTER).verdict == SW_REFUSE;
}

static void set_numbers(sw_object *monster, const sw_legend_entry *meaning)
{
    const int count = meaning->count ? meaning->count : monster->kind->count;
    if (meaning->health)
        monster->body.health = monster->body.limit = meaning->health;
    monster->mind.own_count = meaning->count;
    if (meaning->first_count)
        monster->mind.counted = sw_max(0, count - meaning->first_count);
}

static bool place(const sw_legend_entry *meaning, sw_world *world, sw_point at,
                  const sw_reading *reading)
{
    if (blocks(meaning->kind) && !sw_admits(world, at, SW_AS_MONSTER))
        return sw_reject(reading, "the tile in column %d has no room for the %s as well", at.x + 1,
                         meaning->kind->name);
    sw_object *object =
        world->objects.count < SW_MAX_OBJECTS ? sw_spawn(world, meaning->kind, at) : NULL;
    if (!object)
        return sw_reject(reading, "the level holds more than %d objects", SW_MAX_OBJECTS);
    if (meaning->holds_given)
        object->holds = meaning->holds;
    set_numbers(object, meaning);
    object->curse = meaning->curse;
    object->mind.habit = meaning->habit;
    object->branch = meaning->branch;
    object->phase = meaning->phase;
    object->backwards = meaning->backwards;
    object->circuit = meaning->circuit;
    object->label = meaning->label;
    object->announcer = meaning->announcer;
    return true;
}

bool sw_legend_place(const sw_legend *legend, uint32_t letter, sw_world *world, sw_point at,
                     const sw_reading *reading)
{
    if (letter == legend->wall) {
        sw_builder_set_tile(legend->builder, at, SW_ROCK);
        return true;
    }
    if (!sw_legend_defines(legend, letter)) {
        if (letter > ' ' && letter <= '~')
            return sw_reject(reading, "no place line says what '%c' in column %d is", (char)letter,
                             at.x + 1);
        return sw_reject(reading, "no place line says what the %s in column %d is",
                         letter == ' ' ? "space" : "letter", at.x + 1);
    }
    for (int i = 0; i < legend->count; i++)
        if (legend->meanings[i].letter == letter &&
            !place(&legend->meanings[i], world, at, reading))
            return false;
    return true;
}
