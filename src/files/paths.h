/* The folder where a player's state lives, and how outside text gets into file names and notes. */
#ifndef SW_FILES_PATHS_H
#define SW_FILES_PATHS_H

#include "files/disk.h"
#include "softwind/errors.h"

enum { SW_PLAYER_NAME_SIZE = 64 };

/* `chosen` if it is given, and otherwise by XDG_STATE_HOME or HOME. False, and "", if there is no
 * telling. */
bool sw_find_state_dir(sw_path *state_dir, const char *chosen);

/* The same for the settings file, by XDG_CONFIG_HOME. */
bool sw_find_config(sw_path *config, const char *chosen);

/* A name is any printable UTF-8 of up to SW_PLAYER_NAME_SIZE bytes. */
bool sw_check_name(const char *name, sw_errors *errors);

/* Spells every byte but ASCII letters, digits and those in `unescaped` as %XX. */
bool sw_escape(sw_path *escaped, const char *text, const char *unescaped);
void sw_unescape(sw_path *text, const char *escaped);

#endif
