#include "settings/key.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "softwind/records.h"

static const struct {
    sw_key key;
    const char *name;
} names[] = {
    {SW_KEY_UP, "Up"},
    {SW_KEY_DOWN, "Down"},
    {SW_KEY_LEFT, "Left"},
    {SW_KEY_RIGHT, "Right"},
    {SW_KEY_SHIFT_UP, "Shift-Up"},
    {SW_KEY_SHIFT_DOWN, "Shift-Down"},
    {SW_KEY_SHIFT_LEFT, "Shift-Left"},
    {SW_KEY_SHIFT_RIGHT, "Shift-Right"},
    {SW_KEY_HOME, "Home"},
    {SW_KEY_END, "End"},
    {SW_KEY_PAGE_UP, "PageUp"},
    {SW_KEY_PAGE_DOWN, "PageDown"},
    {SW_KEY_INSERT, "Insert"},
    {SW_KEY_DELETE, "Delete"},
    {SW_KEY_TAB, "Tab"},
    {SW_KEY_BACK_TAB, "Shift-Tab"},
    {SW_KEY_ENTER, "Enter"},
    {SW_KEY_ENTER, "Return"},
    {SW_KEY_ESCAPE, "Escape"},
    {SW_KEY_ESCAPE, "Esc"},
    {SW_KEY_BACKSPACE, "Backspace"},
    {' ', "Space"},
    {'#', "Hash"},
    {';', "Semicolon"},
    {',', "Comma"},
    {'"', "Quote"},
    {'\'', "Apostrophe"},
};

enum { NAMES = sizeof names / sizeof *names };

static sw_key_text format_key(sw_key key, bool for_a_file)
{
    sw_key_text name = {""};
    const bool shows_itself = key > ' ' && key <= '~' && !for_a_file;
    for (int i = 0; i < NAMES && !shows_itself; i++) {
        if (names[i].key == key) {
            snprintf(name.text, sizeof name.text, "%s", names[i].name);
            return name;
        }
    }
    if (key > 0 && key < ' ')
        snprintf(name.text, sizeof name.text, "Ctrl-%c", key + '@');
    else if (key >= SW_KEY_F1 && key < SW_KEY_F1 + SW_FUNCTION_KEYS)
        snprintf(name.text, sizeof name.text, "F%d", key - SW_KEY_F1 + 1);
    else if (key > 0 && key < SW_KEY_UP)
        sw_put_character(name.text, (uint32_t)key);
    sw_make_printable(name.text);
    return name;
}

sw_key_text sw_key_name(sw_key key)
{
    return format_key(key, false);
}

sw_key_text sw_key_config_name(sw_key key)
{
    return format_key(key, true);
}

/* "Ctrl-X", "ctrl+x" or "^X". Ctrl-J arrives as Enter. */
static sw_key control_key(const char *word)
{
    if (strncasecmp(word, "ctrl", 4) == 0 && (word[4] == '-' || word[4] == '+'))
        word += 4;
    else if (*word != '^')
        return SW_KEY_NONE;
    if (strlen(word) != 2 || word[1] < 'A' || word[1] > 'z' || word[1] == '`')
        return SW_KEY_NONE;
    const sw_key key = word[1] % ' ';
    return key == '\n' ? SW_KEY_ENTER : key;
}

sw_key sw_key_named(const char *word)
{
    const char *rest = word;
    const sw_key first = *word ? (sw_key)sw_next_character(&rest) : SW_KEY_NONE;
    if (!*rest)
        return first;
    for (int i = 0; i < NAMES; i++)
        if (sw_same_word(names[i].name, word))
            return names[i].key;
    for (sw_key key = SW_KEY_F1; key < SW_KEY_F1 + SW_FUNCTION_KEYS; key++)
        if (sw_same_word(sw_key_name(key).text, word))
            return key;
    return control_key(word);
}

sw_suggestion sw_suggest_key_name(const char *word)
{
    const char *words[NAMES + 3] = {[NAMES] = "F1", "F20"};
    for (int i = 0; i < NAMES; i++)
        words[i] = names[i].name;
    return sw_suggest(words, word);
}

bool sw_key_is_reserved(sw_key key)
{
    return key == SW_KEY_ESCAPE || key == SW_KEY_INTERRUPT || key == SW_KEY_SUSPEND ||
           key == SW_KEY_REFRESH || key >= SW_KEY_CLICK;
}
