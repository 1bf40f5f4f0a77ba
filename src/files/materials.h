/* What a game is made from: the content, with any --data laid over it, and any --level. */
#ifndef SW_FILES_MATERIALS_H
#define SW_FILES_MATERIALS_H

#include "files/disk.h"
#include "files/source.h"
#include "softwind/game.h"

/* Where they came from. Paths are absolute, or "" for none. */
typedef struct sw_origin {
    sw_path data, level;
    uint64_t level_sum;
} sw_origin;

typedef struct sw_materials {
    sw_content *content;
    sw_sources levels; /* one, or none */
    sw_origin origin;
    bool borrowed; /* the content belongs to other materials */
} sw_materials;

/* Either path may be NULL. Call sw_materials_free afterwards, even after a failure. */
bool sw_materials_load(sw_materials *materials, const char *data, const char *level,
                       sw_errors *errors);
void sw_materials_free(sw_materials *materials);

/* Reads the level file, in place of any that was read before. */
bool sw_materials_load_level(sw_materials *materials, const char *level, sw_errors *errors);

/* For sw_setup: NULL if there is no level file. */
const sw_source *sw_materials_level(const sw_materials *materials);

#endif
