#include "content/verb.h"

#include <string.h>

#include "content/content.h"

typedef enum parameter { NOTHING, AMOUNT, PATHFINDER } parameter;

static const struct {
    const char *name;
    parameter parameter;
    sw_phrase description;
} verbs[SW_VERBS] = {
    [SW_HEAL] = {"heal", AMOUNT, SW_SAY_HEAL},
    [SW_STRENGTHEN] = {"strengthen", AMOUNT, SW_SAY_STRENGTHEN},
    [SW_QUICKEN] = {"quicken", AMOUNT, SW_SAY_QUICKEN},
    [SW_POISON] = {"poison", AMOUNT, SW_SAY_POISON},
    [SW_WEAKEN] = {"weaken", AMOUNT, SW_SAY_WEAKEN},
    [SW_SLOW] = {"slow", AMOUNT, SW_SAY_SLOW},
    [SW_CURE] = {"cure", NOTHING, SW_SAY_CURE},
    [SW_RELEASE] = {"release", PATHFINDER, SW_SAY_RELEASE},
};

sw_phrase sw_verb_description(sw_verb verb)
{
    return verbs[verb].description;
}

static bool expect_verb(const char *word, sw_verb *verb, const sw_reading *reading)
{
    sw_guess guess = {.typed = word};
    for (*verb = 0; *verb < SW_VERBS; ++*verb) {
        if (sw_same_word(verbs[*verb].name, word))
            return true;
        sw_guess_consider(&guess, verbs[*verb].name);
    }
    return sw_reject_unknown(reading, "verb", guess);
}

static bool read_deed(const char *text, sw_deed *deed, const sw_reading *reading)
{
    if (!expect_verb(sw_take_word(&text).text, &deed->verb, reading))
        return false;
    const char *name = verbs[deed->verb].name;
    const sw_range *amount = &deed->amount;
    switch (verbs[deed->verb].parameter) {
    case NOTHING:
        break;
    case AMOUNT:
        if (!sw_take_range(&text, &deed->amount) || amount->low < 1 || amount->low > amount->high ||
            amount->high > SW_MAX_STAT)
            return sw_reject(reading, "%s needs a number or 'LOW to HIGH' within 1 to %d", name,
                             SW_MAX_STAT);
        break;
    case PATHFINDER:
        deed->kind = sw_expect_kind(reading, SW_CLASS_BIT(SW_PATHFINDER), sw_take_word(&text).text);
        if (!deed->kind)
            return false;
        break;
    }
    return !*text || sw_reject(reading, "'%.60s' makes no sense after %s; a comma parts two verbs",
                               text, name);
}

static bool read_effect(const sw_field *field, const char *value, void *target, sw_reading *reading)
{
    sw_effect *effect = target;
    *effect = (sw_effect){0};
    while (*value) {
        char piece[SW_MAX_LINE_SIZE + 1];
        sw_text text = sw_text_in(piece, sizeof piece);
        const size_t length = strcspn(value, ",");
        sw_text_add_bytes(&text, value, length);
        value += length + (value[length] == ',');
        if (effect->count == SW_MAX_DEEDS)
            return sw_reject(reading, "%s has more than %d verbs", field->key, SW_MAX_DEEDS);
        if (!read_deed(piece, &effect->deeds[effect->count++], reading))
            return false;
    }
    return true;
}

const sw_codec sw_effect_codec = {read_effect, NULL, false};
