/* The games that a script saves by name, in memory or in a folder. */
#ifndef SW_TOOL_NAMED_SAVES_H
#define SW_TOOL_NAMED_SAVES_H

#include "files/assets.h"

enum { SW_MAX_SAVE_NAME_SIZE = 40, SW_MAX_SAVES_IN_MEMORY = 256 };

typedef struct sw_kept_game {
    char name[SW_MAX_SAVE_NAME_SIZE + 1];
    sw_game *game;
} sw_kept_game;

/* Start it with the first two members set, and the rest zero. */
typedef struct sw_named_saves {
    const sw_assets *assets;
    const char *folder; /* or NULL to keep the games in memory */
    sw_kept_game kept[SW_MAX_SAVES_IN_MEMORY];
    int count;
} sw_named_saves;

/* A name is ASCII letters, digits, '-' and '_', so that it cannot lead out of the folder. The two
 * functions after this need one that has passed. */
bool sw_check_save_name(const char *name, sw_errors *errors);

/* Replaces any game of that name. After a failure the old one is still there. */
bool sw_save_named(sw_named_saves *saves, const char *name, const sw_game *game, sw_errors *errors);

/* A new game that the caller frees, or NULL. */
sw_game *sw_load_named(const sw_named_saves *saves, const char *name, sw_errors *errors);

void sw_named_saves_free(sw_named_saves *saves);

#endif
