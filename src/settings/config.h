/* The settings file. softwind-config(5) describes it. */
#ifndef SW_SETTINGS_CONFIG_H
#define SW_SETTINGS_CONFIG_H

#include <stdio.h>

#include "settings/settings.h"

/* Applies every valid line, and adds an error for each of the others. */
void sw_config_read(sw_settings *settings, sw_source source, sw_errors *config_errors);

/* Follows the environment, and then reads the file at the settings' path. A missing file is an
 * error only if it is `expected`. */
void sw_config_load(sw_settings *settings, bool expected, sw_errors *config_errors);

/* Changes or adds one line, and leaves every other as the player wrote it. False, with the cause in
 * errno, if the file is unchanged. */
bool sw_config_store(const char *path, const char *section, const char *key, const char *value);

/* Prints the current settings as a settings file, with a comment on each. */
void sw_config_print(const sw_settings *settings, FILE *out);

#endif
