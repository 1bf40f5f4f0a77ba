#include "files/materials.h"

#include <stdlib.h>

/* A pipe has no real path, but is no less a departure from the usual game. */
static sw_path absolute(const char *path)
{
    sw_path result;
    char *real = realpath(path, NULL);
    sw_set_path(&result, real ? real : path);
    free(real);
    return result;
}

bool sw_materials_load_level(sw_materials *materials, const char *level, sw_errors *errors)
{
    sw_sources_free(&materials->levels);
    if (!sw_sources_add_file(&materials->levels, level, errors))
        return false;
    materials->origin.level = absolute(level);
    materials->origin.level_sum =
        sw_checksum(0, materials->levels.items->bytes, materials->levels.items->size);
    return true;
}

bool sw_materials_load(sw_materials *materials, const char *data, const char *level,
                       sw_errors *errors)
{
    sw_sources overlays = {0};
    *materials = (sw_materials){0};
    if (!data || sw_sources_add(&overlays, data, errors))
        materials->content = sw_content_load(overlays.items, overlays.count, errors);
    sw_sources_free(&overlays);
    if (data)
        materials->origin.data = absolute(data);
    return materials->content && (!level || sw_materials_load_level(materials, level, errors));
}

void sw_materials_free(sw_materials *materials)
{
    if (!materials->borrowed)
        sw_content_free(materials->content);
    sw_sources_free(&materials->levels);
    materials->content = NULL;
}

const sw_source *sw_materials_level(const sw_materials *materials)
{
    return materials->levels.count ? materials->levels.items : NULL;
}
