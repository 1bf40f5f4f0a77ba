#include "content/rules_text.h"

#include <stdlib.h>
#include <string.h>

static const sw_phrase worn_phrases[SW_TRAITS] = {
    [SW_BLADE_PROOF] = SW_SAY_HAS_BLADE_PROOF, [SW_SPIKE_PROOF] = SW_SAY_HAS_SPIKE_PROOF,
    [SW_ONE_LEAP] = SW_SAY_HAS_ONE_LEAP,       [SW_HIGH_LEAP] = SW_SAY_HAS_HIGH_LEAP,
    [SW_DISCERNING] = SW_SAY_HAS_DISCERNING,   [SW_UNARMED] = SW_SAY_HAS_UNARMED,
};

static const sw_phrase imposed_phrases[SW_TRAITS] = {
    [SW_ERRATIC] = SW_SAY_IMPOSES_ERRATIC,
    [SW_FLIES] = SW_SAY_IMPOSES_FLIES,
    [SW_SHOVES] = SW_SAY_IMPOSES_SHOVES,
    [SW_SIDLES] = SW_SAY_IMPOSES_SIDLES,
    [SW_SLIDES] = SW_SAY_IMPOSES_SLIDES,
    [SW_RASH] = SW_SAY_IMPOSES_RASH,
    [SW_BRITTLE] = SW_SAY_IMPOSES_BRITTLE,
    [SW_VAULTS] = SW_SAY_IMPOSES_VAULTS,
    [SW_WIDE] = SW_SAY_IMPOSES_WIDE,
    [SW_WIDDERSHINS] = SW_SAY_IMPOSES_WIDDERSHINS,
    [SW_HOMEBOUND] = SW_SAY_IMPOSES_HOMEBOUND,
    [SW_SHY] = SW_SAY_IMPOSES_SHY,
    [SW_PEACEFUL] = SW_SAY_IMPOSES_PEACEFUL,
    [SW_BRACES] = SW_SAY_IMPOSES_BRACES,
    [SW_DORMANT] = SW_SAY_IMPOSES_DORMANT,
    [SW_TRUCE] = SW_SAY_IMPOSES_TRUCE,
    [SW_SLOW_START] = SW_SAY_IMPOSES_SLOW_START,
    [SW_TWICE] = SW_SAY_IMPOSES_TWICE,
    [SW_BLADE_PROOF] = SW_SAY_IMPOSES_BLADE_PROOF,
    [SW_UNDYING] = SW_SAY_IMPOSES_UNDYING,
    [SW_SPIKE_PROOF] = SW_SAY_IMPOSES_SPIKE_PROOF,
    [SW_ALLY] = SW_SAY_IMPOSES_ALLY,
    [SW_FLEES] = SW_SAY_IMPOSES_FLEES,
    [SW_PATIENT] = SW_SAY_IMPOSES_PATIENT,
    [SW_SMITTEN] = SW_SAY_IMPOSES_SMITTEN,
    [SW_CONTRARY] = SW_SAY_IMPOSES_CONTRARY,
    [SW_ORBITS] = SW_SAY_IMPOSES_ORBITS,
    [SW_HEEDLESS] = SW_SAY_IMPOSES_HEEDLESS,
    [SW_FLANKS] = SW_SAY_IMPOSES_FLANKS,
    [SW_CHAPERONES] = SW_SAY_IMPOSES_CHAPERONES,
    [SW_PRICKLY] = SW_SAY_IMPOSES_PRICKLY,
    [SW_SKIRTS] = SW_SAY_IMPOSES_SKIRTS,
};

/* A sentence that follows a colon carries on without a capital. */
static void say(sw_text *out, const sw_content *content, sw_phrase phrase, sw_blanks blanks)
{
    const char *pattern = sw_say(content, phrase);
    const bool follows_colon = out->length > 0 && out->bytes[out->length - 1] == ':';
    if (!*pattern)
        return;
    sw_text_add(out, out->length > 0 ? " " : "");
    const size_t start = out->length;
    sw_fill_sentence(out, pattern, blanks);
    if (follows_colon && out->length > start && out->bytes[start] >= 'A' &&
        out->bytes[start] <= 'Z')
        out->bytes[start] = (char)(out->bytes[start] - 'A' + 'a');
}

/* `subject` is the phrase for the effect's subject, the first time that it is named. */
static void write_effect(sw_text *out, const sw_content *content, const sw_effect *effect,
                         sw_phrase subject)
{
    for (int i = 0; i < effect->count; i++) {
        const sw_effect_step *step = &effect->steps[i];
        const sw_phrase whom[] = {[SW_ON_SUBJECT] = subject,
                                  [SW_ON_MONSTERS] = SW_SAY_ON_MONSTERS,
                                  [SW_ON_ALLIES] = SW_SAY_ON_ALLIES};
        const sw_phrase verb = sw_verb_rows[step->verb].description;
        sw_word name;
        sw_text text = sw_text_in(name.text, sizeof name.text);
        sw_fill(&text, sw_say(content, whom[step->reach]), (sw_blanks){.amount = step->within});
        if (step->reach != SW_ON_SUBJECT && !strstr(sw_say(content, verb), "{text}"))
            say(out, content, SW_SAY_FOR_EACH, (sw_blanks){.text = name.text});
        say(out, content, verb,
            (sw_blanks){.target = step->kind,
                        .amount = step->amount.low,
                        .most = step->amount.high,
                        .text = name.text});
        subject = step->reach == SW_ON_SUBJECT ? SW_SAY_ON_SUBJECT : subject;
    }
    if (sw_effect_has(effect, SW_PUSH))
        say(out, content, SW_SAY_PUSH_STOPPED, (sw_blanks){0});
}

void sw_write_effect_text(sw_text *out, const sw_content *content, const sw_effect *effect)
{
    write_effect(out, content, effect, SW_SAY_ON_SUBJECT);
}

/* The words for a verb of the body do not say whose body it is. */
static void write_reaction(sw_text *out, const sw_content *content, const sw_reaction *reaction)
{
    const sw_effect_step *first = reaction->effect.steps;
    say(out, content, sw_trigger_rows[reaction->trigger].description, (sw_blanks){0});
    if (reaction->effect.count && sw_trigger_class(reaction->trigger) == SW_MONSTER &&
        first->reach == SW_ON_SUBJECT && sw_verb_rows[first->verb].of_body)
        say(out, content, SW_SAY_FOR_EACH, (sw_blanks){.text = sw_say(content, SW_SAY_ON_SUBJECT)});
    sw_write_effect_text(out, content, &reaction->effect);
}

static void write_traits(sw_text *out, const sw_content *content, sw_traits traits,
                         const sw_phrase phrases[SW_TRAITS])
{
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++)
        if (sw_traits_include(traits, trait))
            say(out, content, phrases[trait], (sw_blanks){0});
}

static void write_worn(sw_text *out, const sw_content *content, const sw_kind *kind)
{
    write_traits(out, content, kind->traits, worn_phrases);
    write_traits(out, content, kind->imposes, imposed_phrases);
    if (kind->leaves && kind->class_ == SW_LOOT)
        say(out, content, SW_SAY_TRAILS, (sw_blanks){.target = kind->leaves});
    if (kind->class_ == SW_PLAYER && sw_never_leaps(kind))
        say(out, content, SW_SAY_NO_LEAPS_AT_ALL, (sw_blanks){0});
    else if (kind->extra_leaps)
        say(out, content, kind->extra_leaps > 0 ? SW_SAY_MORE_LEAPS : SW_SAY_FEWER_LEAPS,
            (sw_blanks){.amount = abs(kind->extra_leaps)});
}

static void write_own_rules(sw_text *out, const sw_content *content, const sw_kind *kind)
{
    const bool princess = kind->class_ == SW_PLAYER;
    if (!princess && kind->slot != SW_REGALIA)
        write_effect(out, content, &kind->effect,
                     kind->class_ == SW_LOOT ? SW_SAY_AIMED : SW_SAY_ON_SUBJECT);
    for (int i = 0; (princess || kind->slot) && i < kind->reactions.count; i++)
        write_reaction(out, content, &kind->reactions.items[i]);
    if (princess || kind->slot == SW_REGALIA)
        write_worn(out, content, kind);
}

void sw_write_rules_text(sw_text *out, const sw_content *content, const sw_kind *kind)
{
    const sw_kind *item = kind->class_ == SW_PLAYER ? kind->starts_with : NULL;
    write_own_rules(out, content, kind);
    if (!item)
        return;
    say(out, content, SW_SAY_STARTS_WITH, (sw_blanks){.target = item});
    if (item->slot == SW_REGALIA)
        write_own_rules(out, content, item);
    else
        sw_write_effect_text(out, content, &item->effect);
}
