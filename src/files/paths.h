/* Finds the state folder and the settings file, and makes players' text safe for file names. */
#ifndef SW_FILES_PATHS_H
#define SW_FILES_PATHS_H

#include "files/disk.h"
#include "softwind/errors.h"

enum { SW_PLAYER_NAME_SIZE = 64 };

/* Gives `chosen` unless it is NULL, and otherwise uses XDG_STATE_HOME or HOME. If no folder can be
 * found, it gives "" and returns false. */
bool sw_find_state_dir(sw_path *state_dir, const char *chosen);

/* The same for the settings file, by XDG_CONFIG_HOME. */
bool sw_find_config(sw_path *config, const char *chosen);

/* A name is any printable UTF-8 of up to SW_PLAYER_NAME_SIZE bytes. */
bool sw_check_name(const char *name, sw_errors *errors);

/* Whether a file's name ends in ".ini", in either case. */
bool sw_has_ini_suffix(const char *name);

/* Writes every byte as %XX, except ASCII letters, digits and those in `unescaped`. */
bool sw_escape(sw_path *escaped, const char *text, const char *unescaped);
void sw_unescape(sw_path *text, const char *escaped);

#endif
