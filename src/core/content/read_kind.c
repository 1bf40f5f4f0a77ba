#include "content/read_kind.h"

#include <string.h>

#include "content/content.h"
#include "content/kind_codecs.h"
#include "content/read_arena.h"

/* `field->high` is the greatest character allowed. */
static bool read_glyph(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    int count = 0;
    bool allowed = *value != ' ';
    for (const char *rest = value; *rest; count++)
        allowed &= sw_next_character(&rest) <= (uint32_t)field->high;
    if (!allowed || count < 1 || count > 2)
        return sw_reject(reading, "%s must be one or two %scharacters, not '%.60s'", field->key,
                         field->high == '~' ? "ASCII " : "", value);
    *(const char **)target = value;
    return true;
}

static bool read_temperament(const sw_field *field, const char *value, void *target,
                             sw_reading *reading)
{
    const sw_content *content = reading->context;
    const sw_temperament *found = sw_expect_id(
        reading, field->key, SW_ID_TABLE(content->temperaments, content->temperament_count), value);
    if (found)
        *(const sw_temperament **)target = found;
    return found != NULL;
}

static bool read_shape(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_shape *shape = target;
    const char *rest = sw_same_word(value, "nothing") ? "" : value;
    for (shape->count = 0; *rest; shape->count++) {
        sw_point offset;
        if (shape->count == SW_MAX_MARKS || !sw_take_pair(&rest, &offset.x, &offset.y) ||
            sw_distance(offset, (sw_point){0, 0}) > field->high)
            return sw_reject(
                reading, "%s must be up to %d pairs of AHEAD,RIGHT within %d of her, not '%.60s'",
                field->key, SW_MAX_MARKS, field->high, value);
        shape->offsets[shape->count] = offset;
    }
    return true;
}

static bool read_household(const sw_field *field, const char *value, void *target,
                           sw_reading *reading)
{
    const sw_court *court = &((const sw_content *)reading->context)->court;
    const sw_household **household = target;
    const sw_id_table households = SW_ID_TABLE(court->households, court->household_count);
    *household = sw_find_id(households, value);
    return sw_same_word(value, "none") || sw_expect_id(reading, field->key, households, value);
}

static const char *const aim_names[] = {"its-line", "her-step", "in-line", "itself", "her-trail",
                                        "pushed",   "turning",  "partner", NULL};
static const char *const gait_names[] = {"none",    "contrary", "settles", "flinches",
                                         "lumbers", "darts",    NULL};
static const char *const role_names[] = {"body", "marker", "meddler", NULL};
static const char *const flow_names[] = {"none", "north", "east", "south", "west", NULL};
static const char *const slot_names[] = {"none", "tool", "regalia", NULL};
static const sw_codec shape_codec = {read_shape, NULL, false};
static const sw_codec household_codec = {read_household, NULL, false};
static const sw_codec glyph_codec = {read_glyph, NULL, false};
static const sw_codec temperament_codec = {read_temperament, NULL, false};

enum { USUAL_PRICE = 40 };

#define OF(class_) SW_CLASS_BIT(SW_##class_)

const sw_field sw_kind_fields[] = {
    {SW_FIELD("name", sw_kind, name, sw_string_codec), .low = 1, .high = SW_NAME_SIZE},
    {SW_FIELD("plural", sw_kind, plural, sw_string_codec), .low = 1, .high = SW_NAME_SIZE},
    {SW_FIELD("article", sw_kind, article, sw_choice_codec), .words = sw_article_names},
    {SW_FIELD("description", sw_kind, description, sw_string_codec), .high = SW_SENTENCE_SIZE},
    {SW_FIELD("glyph", sw_kind, glyph, glyph_codec), .high = '~'},
    {SW_FIELD("symbol", sw_kind, symbol, glyph_codec), .high = 0x10ffff},
    {SW_FIELD("colour", sw_kind, colour, sw_choice_codec), .words = sw_colour_names},
    {SW_FIELD("health", sw_kind, health, sw_number_codec), .low = 1, .high = SW_MAX_STAT,
     .only_for = SW_FIGHTER_CLASSES},
    {SW_FIELD("strength", sw_kind, strength, sw_number_codec), .low = 1, .high = SW_MAX_STAT,
     .only_for = SW_FIGHTER_CLASSES},
    {SW_FIELD("speed", sw_kind, speed, sw_number_codec), .high = SW_MAX_STAT,
     .only_for = SW_FIGHTER_CLASSES},
    {SW_FIELD("recovery", sw_kind, recovery, sw_number_codec), .high = SW_MAX_STAT,
     .only_for = SW_FIGHTER_CLASSES},
    {SW_FIELD("temperament", sw_kind, temperament, temperament_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("ring", sw_kind, ring, sw_number_codec), .low = 1, .high = 7,
     .only_for = OF(MONSTER)},
    {SW_FIELD("gait", sw_kind, gait, sw_choice_codec), .words = gait_names,
     .only_for = OF(MONSTER)},
    {SW_FIELD("traits", sw_kind, traits, sw_traits_codec)},
    {SW_FIELD("imposes", sw_kind, imposes, sw_traits_codec),
     .only_for = OF(LOOT) | OF(PLAYER) | OF(ANNOUNCER)},
    {SW_FIELD("marks", sw_kind, shape, shape_codec), .high = 7, .only_for = OF(MONSTER)},
    {SW_FIELD("aim", sw_kind, aim, sw_choice_codec), .words = aim_names, .only_for = OF(MONSTER)},
    {SW_FIELD("carried", sw_kind, carries, sw_flag_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("count", sw_kind, count, sw_number_codec), .low = 1, .high = 9,
     .only_for = OF(MONSTER)},
    {SW_FIELD("damage", sw_kind, damage, sw_range_codec), .low = 1, .high = SW_MAX_STAT,
     .only_for = OF(MONSTER) | OF(TERRAIN)},
    {SW_FIELD("effect", sw_kind, effect, sw_effect_codec),
     .only_for = SW_FIGHTER_CLASSES | OF(LOOT) | OF(TERRAIN)},
    {SW_FIELD("packed", sw_kind, packed, sw_flag_codec), .only_for = OF(LOOT)},
    {SW_FIELD("at-zero", sw_kind, at_zero, sw_effect_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("at-death", sw_kind, at_death, sw_effect_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("slot", sw_kind, slot, sw_choice_codec), .words = slot_names, .only_for = OF(LOOT)},
    {SW_FIELD("charges", sw_kind, charges, sw_number_codec), .low = 1, .high = 99,
     .only_for = OF(LOOT)},
    {SW_FIELD("on", sw_kind, reactions, sw_reactions_codec),
     .only_for = OF(LOOT) | OF(ANNOUNCER) | SW_FIGHTER_CLASSES},
    {SW_FIELD("extra-leaps", sw_kind, extra_leaps, sw_number_codec), .low = -2, .high = 3,
     .only_for = OF(LOOT) | OF(PLAYER)},
    {SW_FIELD("improves", sw_kind, improves, sw_kind_codec), .high = OF(LOOT),
     .only_for = OF(LOOT)},
    {SW_FIELD("price", sw_kind, price, sw_number_codec), .low = 1, .high = SW_MAX_STAT,
     .only_for = OF(LOOT)},
    {SW_FIELD("markup", sw_kind, markup, sw_number_codec), .high = SW_MAX_STAT,
     .only_for = OF(LOOT)},
    {SW_FIELD("sells", sw_kind, sells, sw_spawn_list_codec), .only_for = OF(DRESSMAKER)},
    {SW_FIELD("starts-with", sw_kind, starts_with, sw_kind_codec), .high = OF(LOOT),
     .only_for = OF(PLAYER)},
    {SW_FIELD("holds", sw_kind, holds, sw_kind_codec), .high = SW_ITEM_CLASSES,
     .only_for = OF(MONSTER) | OF(CHEST) | OF(DECOR)},
    {SW_FIELD("leaves", sw_kind, leaves, sw_kind_codec), .high = OF(WEB) | OF(BLOCK) | OF(PIT),
     .only_for = OF(MONSTER) | OF(LOOT) | OF(PLATE)},
    {SW_FIELD("trail", sw_kind, trail, sw_kind_codec), .high = OF(WEB) | OF(SPIKES) | OF(TERRAIN),
     .only_for = OF(MONSTER)},
    {SW_FIELD("lasts", sw_kind, lasts, sw_number_codec), .high = SW_MAX_STAT,
     .only_for = SW_ALL_CLASSES & ~OF(PLAYER) & ~OF(ANCHOR)},
    {SW_FIELD("flow", sw_kind, flow, sw_choice_codec), .words = flow_names,
     .only_for = OF(TERRAIN)},
    {SW_FIELD("blows", sw_kind, blows, sw_choice_codec), .words = flow_names,
     .only_for = OF(TERRAIN)},
    {SW_FIELD("becomes", sw_kind, becomes, sw_kind_codec), .high = OF(TERRAIN),
     .only_for = OF(TERRAIN)},
    {SW_FIELD("announcement", sw_kind, announcement, sw_string_codec), .high = SW_SENTENCE_SIZE,
     .only_for = OF(TERRAIN)},
    {SW_FIELD("felled-by", sw_kind, felled_by, sw_felled_by_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("falls", sw_kind, falls, sw_number_codec), .high = SW_MAX_STAT,
     .only_for = OF(MONSTER)},
    {SW_FIELD("followed-by", sw_kind, followed_by, sw_kind_codec), .high = OF(MONSTER),
     .only_for = OF(MONSTER)},
    {SW_FIELD("arena", sw_kind, arena, sw_floors_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("wants", sw_kind, wants, sw_string_codec), .low = 1, .high = SW_MAX_WANTS_SIZE,
     .only_for = OF(MONSTER)},
    {SW_FIELD("treasure", sw_kind, treasure, sw_flag_codec), .only_for = OF(LOOT)},
    {SW_FIELD("role", sw_kind, role, sw_choice_codec), .words = role_names,
     .only_for = OF(MONSTER)},
    {SW_FIELD("household", sw_kind, household, household_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("threat", sw_kind, threat, sw_number_codec), .low = 1, .high = 99,
     .only_for = OF(MONSTER)},
    {SW_FIELD("brings", sw_kind, brings, sw_spawn_list_codec), .only_for = OF(MONSTER)},
    {SW_FIELD("worth", sw_kind, worth, sw_number_codec), .high = 99,
     .only_for = OF(MONSTER) | OF(LOOT) | OF(DECOR)},
    {SW_FIELD("group", sw_kind, group, sw_range_codec), .low = 1, .high = 6,
     .only_for = OF(MONSTER) | OF(LOOT) | OF(DECOR)},
    {SW_FIELD("depths", sw_kind, depths, sw_range_codec), .low = 1, .high = SW_MAX_DEPTH,
     .only_for = OF(MONSTER) | OF(LOOT) | OF(DECOR) | OF(ANNOUNCER)},
    {SW_FIELD("weight", sw_kind, weight, sw_number_codec), .high = 1000,
     .only_for = OF(MONSTER) | OF(LOOT) | OF(DECOR) | OF(ANNOUNCER)},
    {0},
};

const sw_field sw_temperament_fields[] = {
    {SW_FIELD("description", sw_temperament, description, sw_string_codec),
     .high = SW_SENTENCE_SIZE},
    {SW_FIELD("ring", sw_temperament, ring, sw_number_codec), .low = 1, .high = 7},
    {SW_FIELD("notice", sw_temperament, notice, sw_number_codec), .low = 1, .high = 150},
    {SW_FIELD("leash", sw_temperament, leash, sw_number_codec), .high = 150},
    {SW_FIELD("disguise", sw_temperament, disguise, sw_flag_codec)},
    {0},
};

static sw_word regular_plural(const char *name)
{
    sw_word plural;
    sw_text out = sw_text_in(plural.text, sizeof plural.text);
    const size_t length = strlen(name);
    const char last = name[length - 1];
    const char *last_two = name + (length > 1 ? length - 2 : 0);
    const bool takes_ies = length > 1 && last == 'y' && !strchr("aeiou", *last_two);
    const bool takes_es =
        strchr("sxz", last) || strcmp(last_two, "ch") == 0 || strcmp(last_two, "sh") == 0;
    sw_text_add_bytes(&out, name, length - takes_ies);
    sw_text_add(&out, takes_ies ? "ies" : takes_es ? "es" : "s");
    return plural;
}

static void spell_names(sw_kind *kind)
{
    kind->spelt_name = sw_word_as_id(kind->origin->name); /* a mod may have claimed the id since */
    for (char *dash = kind->spelt_name.text; (dash = strchr(dash, '-')) != NULL;)
        *dash = ' ';
    if (!kind->name)
        kind->name = kind->spelt_name.text;
    kind->spelt_plural = regular_plural(kind->name);
    if (!kind->plural)
        kind->plural = kind->spelt_plural.text;
}

static const char *missing_key(const sw_kind *kind)
{
    const bool fights = kind->class_ == SW_PLAYER || kind->class_ == SW_MONSTER;
    if (!kind->glyph)
        return "glyph";
    if (fights && !kind->health)
        return "health";
    if (fights && !kind->strength)
        return "strength";
    if (kind->class_ == SW_MONSTER && !kind->temperament)
        return "temperament";
    if (kind->class_ == SW_LOOT && !kind->effect.count && kind->slot != SW_REGALIA)
        return "effect";
    if (sw_kind_lays_marks(kind) && !kind->damage.high)
        return "damage";
    if (kind->class_ == SW_TERRAIN && !kind->damage.high &&
        (sw_kind_has(kind, SW_BURNS) || sw_kind_has(kind, SW_HANGS)))
        return "damage";
    return NULL;
}

/* Whoever gave it a glyph may have meant only to change that of the built-in kind. */
static void reject_incomplete(const sw_kind *kind, const char *key, const sw_reading *reading)
{
    const char *class_name = sw_class_name(kind->class_);
    const sw_kind *other;
    for (int i = 0; (other = sw_content_kind(reading->context, i)) != kind; i++) {
        if (other->class_ == kind->class_ && sw_same_word(other->origin->name, kind->id.text)) {
            sw_reject(reading, "%s '%s' has no %s; to change the built-in one, write [%s %s]",
                      class_name, kind->id.text, key, class_name, other->id.text);
            return;
        }
    }
    sw_reject(reading, "%s '%s' has no %s", class_name, kind->id.text, key);
}

void sw_kind_finish(sw_kind *kind, sw_reading *reading)
{
    spell_names(kind);
    kind->price = kind->price ? kind->price : USUAL_PRICE;
    if (!kind->ring && kind->temperament)
        kind->ring = kind->temperament->ring;
    /* Angered or out of its room, it might never meet what fells it. */
    if (kind->class_ == SW_MONSTER && kind->felled_by && !kind->falls)
        kind->traits = sw_traits_with(sw_traits_with(kind->traits, SW_BLADE_PROOF), SW_HOMEBOUND);
    const char *missing = missing_key(kind);
    sw_reading_enter(reading, kind->origin);
    if (missing)
        reject_incomplete(kind, missing, reading);
    /* Any other verb could move a creature onto more terrain, and so on without end. */
    for (int i = 0; kind->class_ == SW_TERRAIN && i < kind->effect.count; i++)
        if (kind->effect.steps[i].reach != SW_ON_SUBJECT)
            sw_reject(reading, "terrain acts only on whoever enters it");
        else if (!sw_verb_rows[kind->effect.steps[i].verb].of_body)
            sw_reject(reading,
                      "terrain can change only Health, Strength and Speed, so it cannot %s",
                      sw_verb_rows[kind->effect.steps[i].verb].name);
}
