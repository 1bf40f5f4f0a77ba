#include "settings/keymap.h"

#include <stdio.h>
#include <string.h>

#include "files/text.h"
#include "softwind/records.h"

static bool has(const sw_keys *keys, sw_key key)
{
    for (int i = 0; i < keys->count; i++)
        if (keys->at[i] == key)
            return true;
    return false;
}

/* A comma is read as a key only at the start of the list. Elsewhere it is a separator. */
static sw_key_text take_word(const char **text, bool first)
{
    sw_key_text word;
    const char *start = *text + strspn(*text, first ? " " : " ,");
    const bool quoted = (*start == '"' || *start == '\'') && start[1] && strchr(start + 2, *start);
    size_t length = *start ? 1 + strcspn(start + 1, " ,") : 0;
    if (quoted)
        length = (size_t)(strchr(start + 2, *start) - start) - 1;
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, start + quoted);
    *text = start + length + (quoted ? 2 : 0);
    if (!first && (*start == '#' || *start == ';') && start[1])
        *word.text = '\0';
    return word;
}

bool sw_read_keys(const char *text, sw_keys *keys, sw_key_text *word)
{
    *keys = (sw_keys){0};
    if (strcmp(text, " ") == 0)
        text = "Space";
    for (*word = take_word(&text, true); *word->text; *word = take_word(&text, false)) {
        const sw_key key = sw_key_named(word->text);
        if (key == SW_KEY_NONE || keys->count == SW_MAX_CHOSEN_KEYS)
            return false;
        if (!has(keys, key))
            keys->at[keys->count++] = key;
    }
    return true;
}

sw_key_text sw_format_keys(const sw_keys *keys, sw_key_text (*spell)(sw_key))
{
    sw_key_text all = {""};
    for (int i = 0; i < keys->count; i++)
        sw_append(all.text, sizeof all.text, "%s%s", i ? " " : "", spell(keys->at[i]).text);
    return all;
}

void sw_keymap_choose(sw_keymap *keymap, sw_key_action action, sw_keys keys)
{
    for (sw_keys *other = keymap->chosen; other < keymap->chosen + SW_KEY_ACTIONS; other++) {
        int kept = 0;
        for (int i = 0; i < other->count; i++)
            if (!has(&keys, other->at[i]))
                other->at[kept++] = other->at[i];

        other->count = kept;
    }
    keymap->rebound[action] = true;
    keymap->chosen[action] = keys;
}

static void add_free_keys(sw_keymap *keymap, sw_key_action action, const char *names)
{
    sw_keys *keys = &keymap->keys[action];
    sw_keys wanted;
    sw_key_text word;
    sw_read_keys(names ? names : "", &wanted, &word);
    for (int i = 0; i < wanted.count; i++)
        if (sw_action_for_key(keymap, wanted.at[i]) == SW_NO_ACTION)
            keys->at[keys->count++] = wanted.at[i];
}

/* Hints show an action's first key, so only the default preset puts the arrows first. */
void sw_keymap_resolve(sw_keymap *keymap, sw_preset preset)
{
    for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++)
        keymap->keys[action] = keymap->rebound[action] ? keymap->chosen[action] : (sw_keys){0};
    for (sw_key_action action = 0; action < SW_KEY_ACTIONS; action++) {
        const sw_key_action_row *row = &sw_key_actions[action];
        if (preset == SW_DEFAULT_KEYS && sw_is_step(action))
            add_free_keys(keymap, action,
                          sw_key_name(SW_KEY_UP + (sw_key)(action - SW_ACTION_NORTH)).text);
        if (!keymap->rebound[action])
            add_free_keys(keymap, action,
                          preset == SW_WASD_KEYS && row->wasd ? row->wasd : row->keys);
        add_free_keys(keymap, action, row->extra_keys);
    }
}

sw_key_action sw_action_for_key(const sw_keymap *keymap, sw_key key)
{
    sw_key_action action = 0;
    while (action < SW_KEY_ACTIONS && !has(&keymap->keys[action], key))
        action++;
    return action;
}

sw_key sw_key_for_action(const sw_keymap *keymap, sw_key_action action)
{
    return keymap->keys[action].count ? keymap->keys[action].at[0] : SW_KEY_NONE;
}

sw_key_text sw_first_key(const sw_keymap *keymap, sw_key_action action)
{
    return sw_key_name(sw_key_for_action(keymap, action));
}

sw_key_text sw_key_to_press(const sw_keymap *keymap, sw_key_action action)
{
    sw_key_text key = sw_first_key(keymap, action);
    if (!*key.text)
        snprintf(key.text, sizeof key.text, "the menu's \"%s\"", sw_key_actions[action].help);
    return key;
}

bool sw_key_direction(const sw_keymap *keymap, sw_key key, sw_direction *direction)
{
    const bool arrow = key >= SW_KEY_UP && key <= SW_KEY_LEFT;
    const int way = arrow ? key - SW_KEY_UP : (int)sw_action_for_key(keymap, key) - SW_ACTION_NORTH;
    if (way < 0 || way >= SW_DIRECTIONS)
        return false;
    *direction = (sw_direction)way;
    return true;
}
