#include "settings/settings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files/text.h"

static const char *const no_yes[] = {"no", "yes", NULL};
static const char *const themes[] = {"default", "terminal", "colour-blind", "monochrome", NULL};
static const char *const presets[] = {"default", "vi", "wasd", NULL};

const sw_setting_row sw_setting_rows[SW_SETTINGS] = {
    [SW_THEME] = {"display", "--theme", "Colours", themes, 0},
    [SW_ASCII] = {"display", "--ascii", "Draw with ASCII alone", no_yes, 0},
    [SW_LEAN] = {"display", "--lean", "Fewest bytes, for a slow line", no_yes, 0},
    [SW_ANIMATION] = {"display", "--animation", "Show briefly what struck whom", no_yes, 1},
    [SW_KILL_HINTS] = {"display", "--kill-hints", "Forecast what a move does to monsters", no_yes,
                       1},
    [SW_MOUSE] = {"display", "--mouse", "Click to travel, look and preview", no_yes, 1},
    [SW_SCREEN_READER] = {"display", "--screen-reader", "Print plain lines instead of panes",
                          no_yes, 0},
    [SW_PRESET] = {"keys", "--preset", "Letters that step", presets, 0},
};

sw_setting_help sw_explain_setting(sw_setting setting)
{
    const sw_setting_row *row = &sw_setting_rows[setting];
    sw_setting_help help;
    snprintf(help.text, sizeof help.text, "%s", row->help);
    for (int i = 0; row->words != no_yes && row->words[i]; i++)
        sw_append(help.text, sizeof help.text, "%s %s", i ? "," : ":", row->words[i]);
    return help;
}

static const char *canonical_spelling(const char *word)
{
    static const char *const spellings[][2] = {{"true", "yes"},
                                               {"on", "yes"},
                                               {"1", "yes"},
                                               {"y", "yes"},
                                               {"false", "no"},
                                               {"off", "no"},
                                               {"0", "no"},
                                               {"n", "no"},
                                               {"color-blind", "colour-blind"},
                                               {"colorblind", "colour-blind"},
                                               {"colourblind", "colour-blind"},
                                               {"mono", "monochrome"},
                                               {"vim", "vi"}};
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        if (sw_same_word(spellings[i][0], word))
            return spellings[i][1];
    return word;
}

int sw_setting_value(sw_setting setting, const char *word, const char *file, int line,
                     sw_errors *errors)
{
    const char *const *words = sw_setting_rows[setting].words;
    for (int i = 0; words[i]; i++)
        if (sw_same_word(words[i], canonical_spelling(word)))
            return i;
    sw_errors_add(errors, file, line, "%s cannot be '%.60s'; %s",
                  file ? sw_setting_key(setting) : sw_setting_rows[setting].flag, word,
                  sw_suggest(words, word).text);
    return -1;
}

void sw_settings_set(sw_settings *settings, sw_setting setting, int value)
{
    settings->values[setting] = value;
    if (setting == SW_PRESET)
        sw_keymap_resolve(&settings->keymap, (sw_preset)value);
}

void sw_settings_init(sw_settings *settings)
{
    *settings = (sw_settings){.name = SW_DEFAULT_NAME};
    for (sw_setting setting = 0; setting < SW_SETTINGS; setting++)
        sw_settings_set(settings, setting, sw_setting_rows[setting].default_value);
}

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

/* STY does not cross ssh, but TERM does. tmux may use screen's TERM too. */
static bool is_under_gnu_screen(void)
{
    return *variable("STY") ||
           (strncmp(variable("TERM"), "screen", strlen("screen")) == 0 && !*variable("TMUX"));
}

void sw_settings_follow_environment(sw_settings *settings)
{
    if (*variable("NO_COLOR"))
        sw_settings_set(settings, SW_THEME,
                        sw_setting_value(SW_THEME, "monochrome", NULL, 0, NULL));
    /* While the mouse is on, GNU screen holds back a lone Escape until the next key. */
    if (is_under_gnu_screen())
        sw_settings_set(settings, SW_MOUSE, false);
}
