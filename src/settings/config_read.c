/* Reads the settings file. A bad line is reported and skipped, and the rest still apply. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "settings/config.h"

typedef struct config_reader {
    sw_settings *settings;
    sw_errors *config_errors;
    const sw_section *section;
    const sw_entry *entry;
    int lines[SW_KEY_ACTIONS]; /* the line that rebound each action, or 0 */
} config_reader;

#define REJECT(r, ...) \
    sw_errors_add((r)->config_errors, (r)->section->file, (r)->entry->line, __VA_ARGS__)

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

static void read_setting(const config_reader *r, sw_setting setting)
{
    const int value = sw_setting_value(setting, keyword(r->entry->value).text, r->section->file,
                                       r->entry->line, r->config_errors);
    if (value >= 0)
        sw_settings_set(r->settings, setting, value);
}

static void read_name(const config_reader *r)
{
    sw_errors why = {0};
    if (sw_check_name(r->entry->value, &why))
        snprintf(r->settings->name, sizeof r->settings->name, "%s", r->entry->value);
    else
        REJECT(r, "%s", why.lines[0]);
}

static bool read_keys(const config_reader *r, sw_key_action action, sw_keys *keys)
{
    sw_key_text word;
    if (!sw_read_keys(r->entry->value, keys, &word))
        return keys->count == SW_MAX_CHOSEN_KEYS
                   ? REJECT(r, "a command has at most %d keys", SW_MAX_CHOSEN_KEYS)
                   : REJECT(r, "unknown key '%.60s'; %s", word.text,
                            sw_suggest_key_name(word.text).text);
    for (int i = 0; i < keys->count; i++)
        if (sw_key_is_reserved(keys->at[i]) &&
            !(keys->at[i] == SW_KEY_INTERRUPT && action == SW_ACTION_SAVE))
            return REJECT(r, "%s does the same on every screen, and cannot be rebound",
                          sw_key_name(keys->at[i]).text);
    return keys->count || REJECT(r, "the key is missing; for no key, write 'none'");
}

static void read_binding(config_reader *r, sw_key_action action)
{
    sw_keymap *keymap = &r->settings->keymap;
    sw_keys keys = {0};
    const bool none = sw_same_word(keyword(r->entry->value).text, "none");
    if (r->lines[action])
        REJECT(r, "'%s' was given on line %d too; put all its keys on one line",
               sw_key_actions[action].id, r->lines[action]);
    if (sw_same_word(keyword(r->entry->value).text, "default"))
        keymap->rebound[action] = false;
    else if (none || read_keys(r, action, &keys))
        sw_keymap_choose(keymap, action, keys);
    r->lines[action] = r->entry->line;
}

static void reject_key(const config_reader *r)
{
    const char *words[SW_SETTINGS + SW_KEY_ACTIONS + 2] = {"name"};
    int count = sw_same_word(r->section->type, "player");
    for (sw_setting setting = 0; setting < SW_SETTINGS; setting++)
        if (sw_same_word(sw_setting_rows[setting].section, r->section->type))
            words[count++] = sw_setting_key(setting);
    for (sw_key_action action = 0;
         action < SW_KEY_ACTIONS && sw_same_word(r->section->type, "keys"); action++)
        words[count++] = sw_key_actions[action].id;
    REJECT(r, "unknown setting '%.60s'; %s", r->entry->key, sw_suggest(words, r->entry->key).text);
}

static void read_entry(config_reader *r)
{
    const sw_key_action action = sw_key_action_named(r->entry->key);
    sw_setting setting = 0;
    while (setting < SW_SETTINGS && !sw_same_word(sw_setting_key(setting), r->entry->key))
        setting++;
    const char *expected_section = sw_same_word(r->entry->key, "name") ? "player" : NULL;
    if (setting < SW_SETTINGS || action < SW_KEY_ACTIONS)
        expected_section = action < SW_KEY_ACTIONS ? "keys" : sw_setting_rows[setting].section;
    if (!expected_section)
        reject_key(r);
    else if (!sw_same_word(expected_section, r->section->type))
        REJECT(r, "'%s' belongs under [%s]", r->entry->key, expected_section);
    else if (setting < SW_SETTINGS)
        read_setting(r, setting);
    else if (action < SW_KEY_ACTIONS)
        read_binding(r, action);
    else
        read_name(r);
}

static void read_section(config_reader *r)
{
    static const char *const types[] = {"display", "keys", "player", NULL};
    const sw_section *section = r->section;
    const char *nearest = sw_nearest_word(types, section->type);
    if (!sw_same_word(nearest, section->type)) {
        sw_errors_add(r->config_errors, section->file, section->line, "unknown section '%.60s'; %s",
                      section->type, sw_suggest(types, section->type).text);
        return;
    }
    for (r->entry = section->entries; r->entry < section->entries + section->entry_count &&
                                      r->config_errors->count < SW_ERRORS_SOUGHT;
         r->entry++)
        read_entry(r);
}

/* Reports each action that is left with no key, at the line that took its key. A list that was
 * emptied still has its first key in at[0]. */
static void report_keyless(const config_reader *r, const char *file)
{
    const sw_keymap *keymap = &r->settings->keymap;
    sw_keymap defaults = {0};
    sw_keymap_resolve(&defaults, (sw_preset)r->settings->values[SW_PRESET]);
    for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++) {
        const sw_key lost =
            keymap->rebound[action] ? keymap->chosen[action].at[0] : defaults.keys[action].at[0];
        const sw_key_action taker = sw_action_for_key(keymap, lost);
        const bool yielded = sw_key_actions[action].yields && !keymap->rebound[action];
        if (!keymap->keys[action].count && taker != SW_NO_ACTION && !yielded)
            sw_errors_add(r->config_errors, file, r->lines[taker],
                          "%s takes %s, which leaves '%s' with no key", sw_key_actions[taker].id,
                          sw_key_name(lost).text, sw_key_actions[action].id);
    }
}

void sw_config_read(sw_settings *settings, sw_source source, sw_errors *config_errors)
{
    config_reader r = {.settings = settings, .config_errors = config_errors};
    sw_records *records = sw_records_read(source, config_errors);
    for (int i = 0; records && (r.section = sw_records_section(records, i)) != NULL; i++)
        read_section(&r);
    sw_records_free(records);
    sw_keymap_resolve(&settings->keymap, (sw_preset)settings->values[SW_PRESET]);
    report_keyless(&r, source.name);
}

void sw_config_load(sw_settings *settings, bool expected, sw_errors *config_errors)
{
    const char *path = settings->path.text;
    sw_bytes bytes;
    sw_settings_follow_environment(settings);
    if (sw_read_file(path, &bytes))
        sw_config_read(settings, (sw_source){path, bytes.data, bytes.size}, config_errors);
    else if (expected || (errno != ENOENT && errno != ENOTDIR))
        sw_errors_add(config_errors, path, 0, "%s%s", sw_read_error_text(errno),
                      errno == ENOENT ? "; the options screen will make it" : "");
    free(bytes.data);
}
