#include "content/warnings.h"

#include "content/read_kind.h"

int sw_first_checked_file(const sw_content *content)
{
    return content->file_count > content->builtin_file_count ? content->builtin_file_count : 0;
}

const sw_section *sw_checked_section(const sw_content *content, const char *type, const char *name)
{
    const sw_section *latest = NULL;
    const sw_section *section;
    for (int file = sw_first_checked_file(content); file < content->file_count; file++)
        for (int i = 0; (section = sw_records_section(content->files[file], i)) != NULL; i++)
            if (sw_same_word(section->type, type) && sw_same_word(section->name, name))
                latest = section;
    return latest;
}

void sw_warn_at(const sw_section *section, sw_errors *warnings, const char *format, ...)
{
    char cause[SW_ERROR_SIZE];
    sw_text text = sw_text_in(cause, sizeof cause);
    va_list arguments;
    va_start(arguments, format);
    sw_text_vprintf(&text, format, arguments);
    va_end(arguments);
    sw_errors_add(warnings, section->file, section->line, "warning: %s", cause);
}

static void warn(const sw_reading *reading, const char *what, const char *word, const sw_kind *kind)
{
    sw_reject(reading, "warning: the %s '%.60s' means nothing here to %s '%s'", what, word,
              sw_class_name(kind->class_), kind->id.text);
}

static void check_traits(const sw_kind *kind, sw_traits traits, unsigned bearers,
                         const sw_reading *reading)
{
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++)
        if (sw_traits_include(traits, trait) && !(sw_trait_rows[trait].classes & bearers))
            warn(reading, "trait", sw_trait_rows[trait].name, kind);
}

static void check_verbs(const sw_kind *kind, const sw_effect *effect, sw_class subject,
                        const sw_reading *reading)
{
    for (int i = 0; i < effect->count; i++)
        if (!sw_verb_suits(effect->steps[i].verb,
                           effect->steps[i].reach == SW_ON_SUBJECT ? subject : SW_MONSTER))
            warn(reading, "verb", sw_verb_rows[effect->steps[i].verb].name, kind);
}

/* Whom a kind's `effect` is done to. Only what waits in the pack can be aimed. */
static sw_class subject_of_effect(const sw_kind *kind)
{
    if (kind->class_ == SW_PLAYER)
        return SW_MONSTER;
    return kind->class_ == SW_LOOT && (kind->packed || kind->slot)
               ? sw_effect_subject(&kind->effect)
               : SW_PLAYER;
}

static void check_reactions(const sw_kind *kind, const sw_reading *reading)
{
    if (kind->class_ == SW_LOOT && !kind->slot && kind->reactions.count)
        warn(reading, "key", "on", kind);
    for (int i = 0; i < kind->reactions.count; i++)
        check_verbs(kind, &kind->reactions.items[i].effect,
                    kind->class_ == SW_MONSTER ? SW_MONSTER
                                               : sw_trigger_class(kind->reactions.items[i].trigger),
                    reading);
}

static void check_value(const sw_kind *kind, const char *key, const sw_reading *reading)
{
    const unsigned wearer = kind->slot == SW_REGALIA ? SW_CLASS_BIT(SW_PLAYER) : 0;
    if (sw_same_word(key, "traits"))
        check_traits(kind, kind->traits, SW_CLASS_BIT(kind->class_) | wearer, reading);
    else if (sw_same_word(key, "imposes"))
        check_traits(kind, kind->imposes, SW_CLASS_BIT(SW_MONSTER) | SW_CLASS_BIT(SW_SPIKES),
                     reading);
    else if (sw_same_word(key, "effect"))
        check_verbs(kind, &kind->effect, subject_of_effect(kind), reading);
    else if (sw_same_word(key, "at-zero"))
        check_verbs(kind, &kind->at_zero, SW_MONSTER, reading);
    else if (sw_same_word(key, "at-death"))
        check_verbs(kind, &kind->at_death, SW_PLAYER, reading);
    else if (sw_same_word(key, "on"))
        check_reactions(kind, reading);
    else if (sw_same_word(key, "improves") && kind->improves &&
             !sw_can_improve(kind, kind->improves))
        warn(reading, "key", key, kind);
}

static bool is_ignored(const char *key, sw_class class_)
{
    const sw_field *field = sw_kind_fields;
    while (!sw_same_word(field->key, key))
        field++;
    return field->only_for && !(field->only_for & SW_CLASS_BIT(class_));
}

void sw_warn_of_ignored(const sw_content *content, const sw_section *section, sw_errors *warnings)
{
    const int class_ = sw_find_class(section->type);
    const sw_kind *kind =
        class_ < 0 ? NULL : sw_content_find(content, (sw_class)class_, section->name);
    for (const sw_entry *entry = section->entries;
         kind && entry < section->entries + section->entry_count; entry++) {
        const sw_reading reading = {.errors = warnings, .file = section->file, .line = entry->line};
        if (is_ignored(entry->key, kind->class_))
            warn(&reading, "key", entry->key, kind);
        else
            check_value(kind, entry->key, &reading);
    }
}
