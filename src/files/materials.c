#include "files/materials.h"

bool sw_materials_load(sw_materials *materials, const char *data, const char *level,
                       sw_errors *errors)
{
    sw_sources overlays = {0};
    *materials = (sw_materials){0};
    if (!data || sw_sources_add(&overlays, data, errors))
        materials->content = sw_content_load(overlays.items, overlays.count, errors);
    sw_sources_free(&overlays);
    return materials->content && (!level || sw_sources_add_file(&materials->levels, level, errors));
}

void sw_materials_free(sw_materials *materials)
{
    sw_content_free(materials->content);
    sw_sources_free(&materials->levels);
    materials->content = NULL;
}

const sw_source *sw_materials_level(const sw_materials *materials)
{
    return materials->levels.count ? materials->levels.items : NULL;
}
