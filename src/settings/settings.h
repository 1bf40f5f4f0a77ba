/* The player's settings. One table gives the file's keys, the flags and the options screen. */
#ifndef SW_SETTINGS_SETTINGS_H
#define SW_SETTINGS_SETTINGS_H

#include "files/paths.h"
#include "settings/keymap.h"
#include "softwind/records.h"

#define SW_DEFAULT_NAME "Princess"

typedef enum sw_setting {
    SW_THEME, /* an sw_theme */
    SW_ASCII,
    SW_LEAN,
    SW_ANIMATION,
    SW_KILL_HINTS,
    SW_MOUSE,
    SW_SCREEN_READER,
    SW_PRESET, /* an sw_preset */
    SW_SETTINGS,
} sw_setting;

typedef struct sw_setting_row {
    const char *section;
    const char *flag; /* "--" and then its key in the file */
    const char *help;
    const char *const *words; /* NULL-terminated; a value is an index into these */
    int default_value;
} sw_setting_row;

extern const sw_setting_row sw_setting_rows[SW_SETTINGS];

typedef struct sw_settings {
    int values[SW_SETTINGS];
    char name[SW_PLAYER_NAME_SIZE + 1];
    sw_keymap keymap;
    sw_path path; /* of the file, or "" if there is nowhere for one */
} sw_settings;

static inline const char *sw_setting_key(sw_setting setting)
{
    return sw_setting_rows[setting].flag + 2;
}

static inline const char *sw_setting_word(const sw_settings *settings, sw_setting setting)
{
    return sw_setting_rows[setting].words[settings->values[setting]];
}

typedef struct sw_setting_help {
    char text[128];
} sw_setting_help;

/* The setting's help, followed by its possible values unless they are yes and no. */
sw_setting_help sw_explain_setting(sw_setting setting);

/* Sets the defaults. */
void sw_settings_init(sw_settings *settings);

/* Changes the defaults that do not suit this environment. The file and the flags come after. */
void sw_settings_follow_environment(sw_settings *settings);

/* The value that `word` names. Otherwise -1, with the cause in `errors`. */
int sw_setting_value(sw_setting setting, const char *word, const char *file, int line,
                     sw_errors *errors);

void sw_settings_set(sw_settings *settings, sw_setting setting, int value);

#endif
