/* The files that a game is made from: the content, with any --data applied, and any --level. */
#ifndef SW_FILES_ASSETS_H
#define SW_FILES_ASSETS_H

#include "files/mod_stack.h"
#include "files/source_files.h"
#include "softwind/game.h"

/* Where the assets came from. Paths are absolute, or "" for none. */
typedef struct sw_asset_paths {
    sw_mod_stack mods;
    sw_path level;
    uint64_t level_checksum;
    bool level_kinds; /* the level file declares kinds, so the content needs it too */
} sw_asset_paths;

typedef struct sw_assets {
    sw_content *content;
    sw_sources levels; /* one, or none */
    sw_asset_paths origin;
    bool borrowed; /* another sw_assets owns the content */
} sw_assets;

/* `mods` is NULL-ended, and each is laid over those before. It and `level` may be NULL. Call
 * sw_assets_free afterwards, even after a failure. */
bool sw_assets_load(sw_assets *assets, const char *const *mods, const char *level,
                    sw_errors *errors);

/* Loads the content again from where a save says that it was. */
bool sw_assets_reload(sw_assets *assets, const sw_asset_paths *origin, sw_errors *errors);
void sw_assets_free(sw_assets *assets);

/* Reads the level file, in place of any that was read before. */
bool sw_assets_load_level(sw_assets *assets, const char *level, sw_errors *errors);

/* The princess with this id, for sw_setup. If there is none it returns NULL, and reports those that
 * there are. */
const sw_kind *sw_assets_princess(const sw_assets *assets, const char *id, sw_errors *errors);

/* For sw_setup: NULL if there is no level file. */
const sw_source *sw_assets_level(const sw_assets *assets);

#endif
