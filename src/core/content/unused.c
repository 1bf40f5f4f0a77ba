/* sw_content_warnings: parts of the data that can never come into play. */
#include "content/level_files.h"
#include "content/warnings.h"

static void check_depth(const sw_content *content, const sw_section *section, sw_errors *warnings)
{
    uint64_t number = 0;
    sw_parse_unsigned(section->name, &number);
    if (number > (uint64_t)content->depth_count) {
        sw_warn_at(section, warnings, "depth %s is never reached, since [dungeon] ends at %d",
                   section->name, content->depth_count);
        return;
    }
    /* An earlier mod's keys were meant for the generated level that a later one has replaced. */
    if (!content->depths[number - 1].level || !*sw_section_value(section, "level"))
        return;
    for (const sw_entry *entry = section->entries; entry < section->entries + section->entry_count;
         entry++)
        if (!sw_same_word(entry->key, "level") && !sw_same_word(entry->key, "mends"))
            sw_errors_add(warnings, section->file, entry->line,
                          "warning: the key '%s' means nothing to a depth that is a level file",
                          entry->key);
}

/* Kinds, wings, shapes, set pieces, errands, titles, risks and rewards all have such a range. */
static void check_range_of_depths(const sw_content *content, const sw_section *section,
                                  sw_errors *warnings)
{
    const char *text = sw_section_value(section, "depths");
    sw_range range;
    if (sw_take_range(&text, &range) && range.low > content->depth_count)
        sw_warn_at(section, warnings,
                   "%s '%s' is never generated: its depths start at %d, and the dungeon ends at %d",
                   section->type, section->name, range.low, content->depth_count);
}

static void check_household(const sw_content *content, const sw_section *section,
                            sw_errors *warnings)
{
    const sw_household *household = sw_find_household(&content->court, section->name);
    for (int i = 0; i < content->kind_count; i++)
        if (content->kinds[i].household == household)
            return;
    sw_warn_at(section, warnings, "household '%s' has no monsters", section->name);
}

static void check_given_traits(sw_traits traits, unsigned bearers, const sw_section *section,
                               sw_errors *warnings)
{
    for (sw_trait trait = 0; trait < SW_TRAITS; trait++)
        if (sw_traits_include(traits, trait) && !(sw_trait_rows[trait].classes & bearers))
            sw_warn_at(section, warnings, "the trait '%s' means nothing here to %s '%s'",
                       sw_trait_rows[trait].name, section->type, section->name);
}

static void check_edict(const sw_content *content, const sw_section *section, sw_errors *warnings)
{
    for (int i = 0; i < content->edict_count; i++)
        if (sw_same_word(content->edicts[i].id.text, section->name))
            check_given_traits(content->edicts[i].own.imposes,
                               SW_CLASS_BIT(SW_MONSTER) | SW_CLASS_BIT(SW_SPIKES), section,
                               warnings);
}

static bool bounds_conflict(const sw_feat *feat)
{
    for (int i = 0; i < feat->at_least.count; i++) {
        for (int j = 0; j < feat->at_most.count; j++) {
            const sw_feat_bound least = feat->at_least.items[i];
            const sw_feat_bound most = feat->at_most.items[j];
            if (least.measure == most.measure &&
                (least.span == most.span || most.span == SW_IN_RUN) && least.amount > most.amount)
                return true;
        }
    }
    return false;
}

static void check_feat(const sw_content *content, const sw_section *section, sw_errors *warnings)
{
    for (const sw_feat *feat = content->feats; feat < content->feats + content->feat_count;
         feat++) {
        if (!sw_same_word(feat->id.text, section->name))
            continue;
        if (bounds_conflict(feat))
            sw_warn_at(section, warnings, "feat '%s' cannot be done: it needs more than it allows",
                       section->name);
        if (feat->edicts > content->edict_count)
            sw_warn_at(section, warnings, "feat '%s' needs %d edicts, and there are %d",
                       section->name, feat->edicts, content->edict_count);
    }
}

static void check_section(const sw_content *content, const sw_section *section, sw_errors *warnings)
{
    sw_warn_of_ignored(content, section, warnings);
    if (!sw_same_word(section->type, "dungeon"))
        check_range_of_depths(content, section, warnings);
    if (sw_same_word(section->type, "depth"))
        check_depth(content, section, warnings);
    else if (sw_same_word(section->type, "household"))
        check_household(content, section, warnings);
    else if (sw_same_word(section->type, "title"))
        check_given_traits(sw_find_title(&content->court, section->name)->traits,
                           SW_CLASS_BIT(SW_MONSTER), section, warnings);
    else if (sw_same_word(section->type, "edict"))
        check_edict(content, section, warnings);
    else if (sw_same_word(section->type, "feat"))
        check_feat(content, section, warnings);
}

void sw_content_warnings(const sw_content *content, sw_errors *warnings)
{
    const sw_section *section;
    for (int file = sw_first_checked_file(content); file < content->file_count; file++) {
        if (!sw_is_data_file(content, file))
            continue;
        for (int i = 0; (section = sw_records_section(content->files[file], i)) != NULL; i++)
            check_section(content, section, warnings);
    }
}
