#include "content/kind_codecs.h"

#include <string.h>

#include "content/content.h"

static bool read_kind(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    const bool nothing = sw_same_word(value, "nothing");
    const sw_kind **kind = target;
    *kind = nothing ? NULL : sw_expect_kind(reading, (unsigned)field->high, value);
    return nothing || *kind;
}

const sw_codec sw_kind_codec = {read_kind, NULL, false};

/* The list with one more item, which is counted. Without memory it is emptied, and that is
 * reported. */
static const void *append(const void *items, int *count, const void *item, size_t size,
                          const sw_reading *reading)
{
    items = sw_pool_append(reading->pool, items, *count, item, size);
    *count = items ? *count + 1 : 0;
    if (!items)
        sw_reject(reading, "out of memory");
    return items;
}

static bool expect_verb(const char *word, sw_verb *verb, const sw_reading *reading)
{
    sw_guess guess = {.typed = word};
    for (*verb = 0; *verb < SW_VERBS; ++*verb)
        if (sw_same_word(sw_verb_rows[*verb].name, word))
            return true;
    for (sw_verb other = 0; other < SW_VERBS; other++)
        sw_guess_consider(&guess, sw_verb_rows[other].name);
    return sw_reject_unknown(reading, "verb", guess);
}

/* Reads the "on monsters within 3" that may follow a verb. */
static bool read_reach(const char **text, sw_effect_step *step, const sw_reading *reading)
{
    static const char *const names[] = {"monsters", "allies", NULL};
    const char *rest = *text;
    if (!sw_same_word(sw_take_word(&rest).text, "on"))
        return true;
    const int whom = sw_find_word(names, sw_take_word(&rest).text);
    if (whom < 0 || !sw_same_word(sw_take_word(&rest).text, "within") ||
        !sw_take_number(&rest, &step->within) || step->within < 1 || step->within > SW_LIGHT_RADIUS)
        return sw_reject(
            reading,
            "a verb reaches 'on monsters within N' or 'on allies within N', where N is 1 to %d",
            SW_LIGHT_RADIUS);
    step->reach = (sw_reach)(SW_ON_MONSTERS + whom);
    *text = rest;
    return !sw_verb_rows[step->verb].moves_her ||
           sw_reject(reading, "%s moves her, so it cannot reach several",
                     sw_verb_rows[step->verb].name);
}

static bool read_step(const char *text, sw_effect_step *step, const sw_reading *reading)
{
    if (!expect_verb(sw_take_word(&text).text, &step->verb, reading))
        return false;
    const char *name = sw_verb_rows[step->verb].name;
    const sw_range *amount = &step->amount;
    switch (sw_verb_rows[step->verb].parameter) {
    case SW_TAKES_NOTHING:
        break;
    case SW_TAKES_AMOUNT:
        if (!sw_take_range(&text, &step->amount) || amount->low < 1 || amount->low > amount->high ||
            amount->high > SW_MAX_STAT)
            return sw_reject(reading, "%s needs a number or 'LOW to HIGH' within 1 to %d", name,
                             SW_MAX_STAT);
        break;
    case SW_TAKES_KIND:
        step->kind =
            sw_expect_kind(reading, sw_verb_rows[step->verb].kinds, sw_take_word(&text).text);
        if (!step->kind)
            return false;
        break;
    }
    if (!read_reach(&text, step, reading))
        return false;
    return !*text || sw_reject(reading, "'%.60s' makes no sense after %s; a comma parts two verbs",
                               text, name);
}

static bool read_effect(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_effect *effect = target;
    *effect = (sw_effect){0};
    for (value = sw_same_word(value, "nothing") ? "" : value; *value;) {
        char piece[SW_MAX_LINE_SIZE + 1];
        sw_text text = sw_text_in(piece, sizeof piece);
        const size_t length = strcspn(value, ",");
        sw_text_add_bytes(&text, value, length);
        value += length + (value[length] == ',');
        if (effect->count == SW_MAX_EFFECT_STEPS)
            return sw_reject(reading, "%s has more than %d verbs", field->key, SW_MAX_EFFECT_STEPS);
        sw_effect_step step = {0};
        if (!read_step(piece, &step, reading))
            return false;
        effect->steps = append(effect->steps, &effect->count, &step, sizeof step, reading);
    }
    return true;
}

const sw_codec sw_effect_codec = {read_effect, NULL, false};

static bool read_reaction(const sw_field *field, const char *value, void *target,
                          sw_reading *reading)
{
    sw_reactions *reactions = target;
    const char *colon = strchr(value, ':');
    if (!reading->repeated)
        reactions->count = 0;
    if (sw_same_word(value, "nothing"))
        return true;
    if (!colon)
        return sw_reject(reading, "%s needs a trigger, a colon and verbs, as in 'wall: harm 1'",
                         field->key);
    if (reactions->count == SW_MAX_REACTIONS)
        return sw_reject(reading, "%s is given more than %d times", field->key, SW_MAX_REACTIONS);
    const int trigger =
        sw_expect_word(reading, "trigger", sw_trigger_names, sw_take_until(&value, colon).text);
    sw_reaction reaction = {.trigger = (sw_trigger)trigger};
    if (trigger < 0 ||
        !read_effect(field, colon + 1 + strspn(colon + 1, " \t"), &reaction.effect, reading))
        return false;
    /* The forecast must know where she can be before the monsters answer. */
    for (int i = 0; i < reaction.effect.count; i++)
        if (sw_verb_rows[reaction.effect.steps[i].verb].moves_her)
            return sw_reject(reading, "%s moves her, so it cannot follow a trigger",
                             sw_verb_rows[reaction.effect.steps[i].verb].name);
    reactions->items =
        append(reactions->items, &reactions->count, &reaction, sizeof reaction, reading);
    return reactions->items != NULL;
}

const sw_codec sw_reactions_codec = {read_reaction, NULL, true};

static bool read_spawn_entry(const sw_field *field, const char *value, void *target,
                             sw_reading *reading)
{
    const unsigned unfit = SW_CLASS_BIT(SW_PLAYER) | SW_CLASS_BIT(SW_ANNOUNCER) |
                           SW_CLASS_BIT(SW_DOOR) | SW_CLASS_BIT(SW_WAY_DOWN) |
                           SW_CLASS_BIT(SW_ANCHOR);
    sw_spawn_list *list = target;
    sw_spawn_entry entry = {.count = {1, 1}};
    if (!reading->repeated)
        list->count = 0;
    if (sw_same_word(value, "nothing"))
        return true;
    const int class_ = sw_expect_class(reading, sw_take_word(&value).text);
    entry.kind = class_ < 0
                     ? NULL
                     : sw_expect_kind(reading, SW_CLASS_BIT(class_), sw_take_word(&value).text);
    if (!entry.kind)
        return false;
    if (unfit & SW_CLASS_BIT(class_))
        return sw_reject(reading, "%s cannot have a %s", field->key, sw_classes[class_].name);
    if ((*value && !sw_take_range(&value, &entry.count)) || *value || entry.count.low < 0 ||
        entry.count.low > entry.count.high || entry.count.high > 12)
        return sw_reject(reading, "%s needs a class, a kind and a range within 0 to 12",
                         field->key);
    if (list->count == SW_MAX_SPAWN_ENTRIES)
        return sw_reject(reading, "%s is given more than %d times", field->key,
                         SW_MAX_SPAWN_ENTRIES);
    list->items = append(list->items, &list->count, &entry, sizeof entry, reading);
    return list->items != NULL;
}

const sw_codec sw_spawn_list_codec = {read_spawn_entry, NULL, true};
