#include "curses/screens/options.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "curses/panes/last_row.h"
#include "curses/screens/list.h"
#include "settings/config.h"

/* A row for each setting, then this one, then one for each action. */
enum { RESTORE_ROW = SW_SETTINGS, FIRST_ACTION_ROW };

typedef struct editor {
    sw_terminal *terminal;
    sw_settings *settings;
    sw_list list;
    char notice[400];
} editor;

static bool option_item(const void *context, int index, sw_list_item *item)
{
    const sw_terminal *terminal = context;
    const sw_settings *settings = terminal->settings;
    const sw_key_action action = (sw_key_action)(index - FIRST_ACTION_ROW);
    if (index < SW_SETTINGS) {
        snprintf(item->label, sizeof item->label, "%s", sw_setting_key((sw_setting)index));
        snprintf(item->text, sizeof item->text, "%-14s %s%s",
                 sw_setting_word(settings, (sw_setting)index), terminal->screen_reader ? ". " : "",
                 sw_setting_rows[index].help);
    } else if (index == RESTORE_ROW) {
        snprintf(item->text, sizeof item->text, "Put every key back as the preset has it");
    } else if (action < sw_key_actions_end(false)) {
        const sw_keys *keys = &settings->keymap.keys[action];
        const sw_key_text names =
            keys->count ? sw_format_keys(keys, sw_key_name) : (sw_key_text){"(no key)"};
        snprintf(item->label, sizeof item->label, "%s", sw_key_actions[action].id);
        snprintf(item->text, sizeof item->text, "%s%*s %s%s", names.text,
                 sw_max(0, 14 - sw_columns(terminal, names.text)), "",
                 terminal->screen_reader ? ". " : "", sw_key_actions[action].help);
    }
    return *item->text;
}

static void store(editor *e, const char *section, const char *key, const char *value)
{
    if (!sw_config_store(e->settings->path.text, section, key, value))
        snprintf(e->notice, sizeof e->notice, "Changed for now, but the file was not written: %s.",
                 strerror(errno));
}

static void cycle(editor *e, sw_setting setting, int by)
{
    int count = 1;
    while (sw_setting_rows[setting].words[count])
        count++;
    sw_settings_set(e->settings, setting, (e->settings->values[setting] + count + by) % count);
    snprintf(e->notice, sizeof e->notice, "Saved: %s = %s%s.", sw_setting_key(setting),
             sw_setting_word(e->settings, setting),
             setting == SW_SCREEN_READER ? ", from the next start" : "");
    store(e, sw_setting_rows[setting].section, sw_setting_key(setting),
          sw_setting_word(e->settings, setting));
    sw_terminal_apply_settings(e->terminal);
}

/* Writes the line of every action whose choice differs from `before`. */
static void store_keys(editor *e, const sw_keymap *before)
{
    sw_keymap *now = &e->settings->keymap;
    sw_keymap_resolve(now, (sw_preset)e->settings->values[SW_PRESET]);
    for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++) {
        if (before->keys[action].count && !now->keys[action].count) {
            snprintf(e->notice, sizeof e->notice, "That leaves '%s' with no key.",
                     sw_key_actions[action].help);
            /* Write "none" for it, or the next start would report the lost key as an error. */
            sw_keymap_choose(now, action, (sw_keys){0});
        }
    }
    for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++) {
        const sw_keys *keys = &now->chosen[action];
        const sw_key_text words =
            keys->count ? sw_format_keys(keys, sw_key_config_name) : (sw_key_text){"none"};
        if (now->rebound[action] != before->rebound[action] ||
            (now->rebound[action] && memcmp(keys, &before->chosen[action], sizeof *keys) != 0))
            store(e, "keys", sw_key_actions[action].id,
                  now->rebound[action] ? words.text : "default");
    }
}

static void restore_keys(editor *e)
{
    const sw_keymap before = e->settings->keymap;
    e->settings->keymap = (sw_keymap){0};
    snprintf(e->notice, sizeof e->notice, "Saved: every key is as the preset has it.");
    store_keys(e, &before);
}

static void rebind(editor *e, sw_key_action action)
{
    const sw_keymap before = e->settings->keymap;
    char prompt[200];
    sw_key key = SW_KEY_NONE;
    snprintf(prompt, sizeof prompt, "Press the new key for '%s'.", sw_key_actions[action].help);
    while (key == SW_KEY_NONE) {
        sw_list_draw(e->terminal, &e->list);
        key =
            sw_terminal_get_key(e->terminal, sw_draw_notice(e->terminal, prompt, " Esc cancels "));
    }
    if (sw_key_is_reserved(key))
        return;
    sw_keymap_choose(&e->settings->keymap, action, (sw_keys){{key}, 1});
    snprintf(e->notice, sizeof e->notice, "Saved: %s = %s.", sw_key_actions[action].id,
             sw_key_name(key).text);
    store_keys(e, &before);
}

void sw_show_options(sw_terminal *terminal, void (*draw)(void *), void *backdrop)
{
    editor e = {terminal,
                terminal->settings,
                {.title = "Options",
                 .hints = "arrows|select|Enter|change|Esc|back",
                 .source = option_item,
                 .context = terminal,
                 .draw_backdrop = draw,
                 .backdrop = backdrop,
                 .min_top = 1,
                 .is_menu = true},
                ""};
    e.list.notice = e.notice;
    for (;;) {
        const int chosen = sw_list_step(terminal, &e.list);
        const int row = e.list.selected;
        const int sideways = chosen == SW_LIST_OTHER_KEY ? sw_list_sideways(terminal, &e.list) : 0;
        *e.notice = '\0';
        if (chosen == SW_LIST_CLOSED ||
            (chosen < 0 && sw_key_closes(terminal, e.list.other, SW_ACTION_OPTIONS)))
            return;
        if (row < SW_SETTINGS && (chosen >= 0 || sideways))
            cycle(&e, (sw_setting)row, sideways ? sideways : 1);
        else if (chosen == RESTORE_ROW)
            restore_keys(&e);
        else if (chosen >= 0)
            rebind(&e, (sw_key_action)(row - FIRST_ACTION_ROW));
    }
}
