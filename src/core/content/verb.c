#include "content/verb.h"

#include <string.h>

#include "content/content.h"

/* Besides these two, a parameter may be a kind from a set of classes. */
enum { NOTHING = 0, AMOUNT = 1 << SW_CLASSES };

#define FURNISHING (SW_CLASS_BIT(SW_BLOCK) | SW_CLASS_BIT(SW_SPIKES) | SW_CLASS_BIT(SW_WEB))

/* A subject of SW_PLAYER stands for any creature that fights. */
static const struct {
    const char *name;
    unsigned parameter;
    sw_class subject;
    sw_phrase description;
} verbs[SW_VERBS] = {
    [SW_HEAL] = {"heal", AMOUNT, SW_PLAYER, SW_SAY_HEAL},
    [SW_STRENGTHEN] = {"strengthen", AMOUNT, SW_PLAYER, SW_SAY_STRENGTHEN},
    [SW_QUICKEN] = {"quicken", AMOUNT, SW_PLAYER, SW_SAY_QUICKEN},
    [SW_POISON] = {"poison", AMOUNT, SW_PLAYER, SW_SAY_POISON},
    [SW_WEAKEN] = {"weaken", AMOUNT, SW_PLAYER, SW_SAY_WEAKEN},
    [SW_SLOW] = {"slow", AMOUNT, SW_PLAYER, SW_SAY_SLOW},
    [SW_CURE] = {"cure", NOTHING, SW_PLAYER, SW_SAY_CURE},
    [SW_TOUGHEN] = {"toughen", AMOUNT, SW_PLAYER, SW_SAY_TOUGHEN},
    [SW_RELEASE] = {"release", SW_CLASS_BIT(SW_PATHFINDER), SW_PLAYER, SW_SAY_RELEASE},
    [SW_UNBAR] = {"unbar", NOTHING, SW_PLAYER, SW_SAY_UNBAR},
    [SW_LOOSE_GALE] = {"loose-gale", NOTHING, SW_PLAYER, SW_SAY_LOOSE_GALE},
    [SW_SCATTER] = {"scatter", AMOUNT, SW_PLAYER, SW_SAY_SCATTER},
    [SW_HOOK] = {"hook", AMOUNT, SW_MONSTER, SW_SAY_HOOK},
    [SW_PROVOKE] = {"provoke", NOTHING, SW_MONSTER, SW_SAY_PROVOKE},
    [SW_SWAP] = {"swap", NOTHING, SW_MONSTER, SW_SAY_SWAP},
    [SW_HASTEN] = {"hasten", NOTHING, SW_PLAYER, SW_SAY_HASTEN},
    [SW_SET_DOWN] = {"set-down", FURNISHING, SW_PLAYER, SW_SAY_SET_DOWN},
    [SW_HEM] = {"hem", FURNISHING, SW_MONSTER, SW_SAY_HEM},
    [SW_WORK] = {"work", NOTHING, SW_LEVER, SW_SAY_WORK},
    [SW_HUSH] = {"hush", NOTHING, SW_PLAYER, SW_SAY_HUSH},
    [SW_CHARGE] = {"charge", NOTHING, SW_MONSTER, SW_SAY_CHARGE},
    [SW_STEAL] = {"steal", NOTHING, SW_MONSTER, SW_SAY_STEAL},
    [SW_MEDDLE] = {"meddle", NOTHING, SW_MONSTER, SW_SAY_MEDDLE},
    [SW_REEL] = {"reel", AMOUNT, SW_MONSTER, SW_SAY_REEL},
    [SW_DRUM] = {"drum", NOTHING, SW_MONSTER, SW_SAY_DRUM},
    [SW_TIGHTEN] = {"tighten", NOTHING, SW_MONSTER, SW_SAY_TIGHTEN},
    [SW_BUILD] = {"build", FURNISHING, SW_MONSTER, SW_SAY_BUILD},
    [SW_PERISH] = {"perish", NOTHING, SW_MONSTER, SW_SAY_PERISH},
    [SW_SUMMON] = {"summon", SW_CLASS_BIT(SW_MONSTER), SW_MONSTER, SW_SAY_SUMMON},
};

bool sw_verb_suits(sw_verb verb, sw_class subject)
{
    return verbs[verb].subject == subject ||
           (verbs[verb].subject == SW_PLAYER && subject == SW_MONSTER);
}

sw_class sw_effect_subject(const sw_effect *effect)
{
    for (int i = 0; i < effect->count; i++)
        if (verbs[effect->steps[i].verb].subject != SW_PLAYER)
            return verbs[effect->steps[i].verb].subject;
    return SW_PLAYER;
}

bool sw_effect_has(const sw_effect *effect, sw_verb verb)
{
    for (int i = 0; i < effect->count; i++)
        if (effect->steps[i].verb == verb)
            return true;
    return false;
}

const char *sw_verb_name(sw_verb verb)
{
    return verbs[verb].name;
}

sw_phrase sw_verb_description(sw_verb verb)
{
    return verbs[verb].description;
}

static bool expect_verb(const char *word, sw_verb *verb, const sw_reading *reading)
{
    sw_guess guess = {.typed = word};
    for (*verb = 0; *verb < SW_VERBS; ++*verb)
        if (sw_same_word(verbs[*verb].name, word))
            return true;
    for (sw_verb other = 0; other < SW_VERBS; other++)
        sw_guess_consider(&guess, verbs[other].name);
    return sw_reject_unknown(reading, "verb", guess);
}

static bool read_step(const char *text, sw_effect_step *step, const sw_reading *reading)
{
    if (!expect_verb(sw_take_word(&text).text, &step->verb, reading))
        return false;
    const char *name = verbs[step->verb].name;
    const sw_range *amount = &step->amount;
    switch (verbs[step->verb].parameter) {
    case NOTHING:
        break;
    case AMOUNT:
        if (!sw_take_range(&text, &step->amount) || amount->low < 1 || amount->low > amount->high ||
            amount->high > SW_MAX_STAT)
            return sw_reject(reading, "%s needs a number or 'LOW to HIGH' within 1 to %d", name,
                             SW_MAX_STAT);
        break;
    default:
        step->kind = sw_expect_kind(reading, verbs[step->verb].parameter, sw_take_word(&text).text);
        if (!step->kind)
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
    for (value = sw_same_word(value, "nothing") ? "" : value; *value;) {
        char piece[SW_MAX_LINE_SIZE + 1];
        sw_text text = sw_text_in(piece, sizeof piece);
        const size_t length = strcspn(value, ",");
        sw_text_add_bytes(&text, value, length);
        value += length + (value[length] == ',');
        if (effect->count == SW_MAX_EFFECT_STEPS)
            return sw_reject(reading, "%s has more than %d verbs", field->key, SW_MAX_EFFECT_STEPS);
        if (!read_step(piece, &effect->steps[effect->count++], reading))
            return false;
    }
    return true;
}

const sw_codec sw_effect_codec = {read_effect, NULL, false};
