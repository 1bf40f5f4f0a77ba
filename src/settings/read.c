/* Reads the settings file. A mistake costs its own line and nothing more. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "settings/config.h"

typedef struct reading {
    sw_settings *settings;
    sw_errors *mistakes;
    const sw_section *section;
    const sw_entry *entry;
    int lines[SW_ACTIONS]; /* where each was rebound */
} reading;

#define REJECT(r, ...) \
    sw_errors_add((r)->mistakes, (r)->section->file, (r)->entry->line, __VA_ARGS__)

/* No keyword holds a # or a ;, so here a comment needs no space before it. */
static sw_key_text keyword(const char *value)
{
    sw_key_text word;
    size_t length = strcspn(value, "#;");
    while (length > 0 && strchr(" \"'", value[length - 1]))
        length--;
    const size_t quote = length > 0 && (*value == '"' || *value == '\'');
    snprintf(word.text, sizeof word.text, "%.*s", (int)(length - quote), value + quote);
    return word;
}

static void read_setting(const reading *r, sw_setting setting)
{
    const int value = sw_setting_value(setting, keyword(r->entry->value).text, r->section->file,
                                       r->entry->line, r->mistakes);
    if (value >= 0)
        sw_settings_set(r->settings, setting, value);
}

static void read_name(const reading *r)
{
    sw_errors why = {0};
    if (sw_check_name(r->entry->value, &why))
        snprintf(r->settings->name, sizeof r->settings->name, "%s", r->entry->value);
    else
        REJECT(r, "%s", why.lines[0]);
}

static bool read_keys(const reading *r, sw_action action, sw_keys *keys)
{
    sw_key_text word;
    if (!sw_read_keys(r->entry->value, keys, &word))
        return keys->count == SW_MOST_CHOSEN_KEYS
                   ? REJECT(r, "a command has at most %d keys", SW_MOST_CHOSEN_KEYS)
                   : REJECT(r, "unknown key '%.60s'; the nearest is '%s'", word.text,
                            sw_nearest_key_name(word.text));
    for (int i = 0; i < keys->count; i++)
        if (sw_key_is_reserved(keys->at[i]) &&
            !(keys->at[i] == SW_KEY_INTERRUPT && action == SW_DO_SAVE))
            return REJECT(r, "%s does the same on every screen, and cannot be rebound",
                          sw_key_name(keys->at[i]).text);
    return keys->count || REJECT(r, "the key is missing; for no key, write 'none'");
}

static void read_binding(reading *r, sw_action action)
{
    sw_keymap *keymap = &r->settings->keymap;
    sw_keys keys = {0};
    const bool none = sw_same_word(keyword(r->entry->value).text, "none");
    if (r->lines[action])
        REJECT(r, "'%s' was given on line %d too; put all its keys on one line",
               sw_actions[action].id, r->lines[action]);
    if (sw_same_word(keyword(r->entry->value).text, "default"))
        keymap->rebound[action] = false;
    else if (none || read_keys(r, action, &keys))
        sw_keymap_choose(keymap, action, keys);
    r->lines[action] = r->entry->line;
}

static void reject_key(const reading *r)
{
    const char *words[SW_SETTINGS + SW_ACTIONS + 2] = {"name"};
    int count = sw_same_word(r->section->type, "player");
    for (sw_setting setting = 0; setting < SW_SETTINGS; setting++)
        if (sw_same_word(sw_setting_rows[setting].section, r->section->type))
            words[count++] = sw_setting_key(setting);
    for (sw_action action = 0; action < SW_ACTIONS && sw_same_word(r->section->type, "keys");
         action++)
        words[count++] = sw_actions[action].id;
    REJECT(r, "unknown setting '%.60s'; the nearest is '%s'", r->entry->key,
           sw_nearest_word(words, r->entry->key));
}

static void read_entry(reading *r)
{
    const sw_action action = sw_action_named(r->entry->key);
    sw_setting setting = 0;
    while (setting < SW_SETTINGS && !sw_same_word(sw_setting_key(setting), r->entry->key))
        setting++;
    const char *home = sw_same_word(r->entry->key, "name") ? "player" : NULL;
    if (setting < SW_SETTINGS || action < SW_ACTIONS)
        home = action < SW_ACTIONS ? "keys" : sw_setting_rows[setting].section;
    if (!home)
        reject_key(r);
    else if (!sw_same_word(home, r->section->type))
        REJECT(r, "'%s' belongs under [%s]", r->entry->key, home);
    else if (setting < SW_SETTINGS)
        read_setting(r, setting);
    else if (action < SW_ACTIONS)
        read_binding(r, action);
    else
        read_name(r);
}

static void read_section(reading *r)
{
    static const char *const types[] = {"display", "keys", "player", NULL};
    const sw_section *section = r->section;
    const char *nearest = sw_nearest_word(types, section->type);
    if (!sw_same_word(nearest, section->type)) {
        sw_errors_add(r->mistakes, section->file, section->line,
                      "unknown section '%.60s'; the nearest is '%s'", section->type, nearest);
        return;
    }
    for (r->entry = section->entries; r->entry < section->entries + section->entry_count &&
                                      r->mistakes->count < SW_ERRORS_SOUGHT;
         r->entry++)
        read_entry(r);
}

/* Each is reported at the line that took its key. An emptied list still starts with its first. */
static void report_keyless(const reading *r, const char *file)
{
    const sw_keymap *keymap = &r->settings->keymap;
    sw_keymap usual = {0};
    sw_keymap_resolve(&usual, (sw_preset)r->settings->values[SW_PRESET]);
    for (sw_action action = 0; action < SW_ACTIONS; action++) {
        const sw_key lost =
            keymap->rebound[action] ? keymap->chosen[action].at[0] : usual.keys[action].at[0];
        const sw_action taker = sw_action_for(keymap, lost);
        if (!keymap->keys[action].count && taker != SW_NO_ACTION)
            sw_errors_add(r->mistakes, file, r->lines[taker],
                          "%s takes %s, which leaves '%s' with no key", sw_actions[taker].id,
                          sw_key_name(lost).text, sw_actions[action].id);
    }
}

void sw_config_read(sw_settings *settings, sw_source source, sw_errors *mistakes)
{
    reading r = {.settings = settings, .mistakes = mistakes};
    sw_records *records = sw_records_read(source, mistakes);
    for (int i = 0; records && (r.section = sw_records_section(records, i)) != NULL; i++)
        read_section(&r);
    sw_records_free(records);
    sw_keymap_resolve(&settings->keymap, (sw_preset)settings->values[SW_PRESET]);
    report_keyless(&r, source.name);
}

void sw_config_load(sw_settings *settings, bool expected, sw_errors *mistakes)
{
    const char *path = settings->path.text;
    sw_bytes bytes;
    if (sw_read_file(path, &bytes))
        sw_config_read(settings, (sw_source){path, bytes.data, bytes.size}, mistakes);
    else if (expected || (errno != ENOENT && errno != ENOTDIR))
        sw_errors_add(mistakes, path, 0, "%s%s", sw_why_unread(errno),
                      errno == ENOENT ? "; the options screen will make it" : "");
    free(bytes.data);
}
