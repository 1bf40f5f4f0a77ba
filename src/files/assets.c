#include "files/assets.h"

#include <stdlib.h>

#include "files/text.h"

/* A pipe has no real path, so its given name is kept. The run must still count as modified. */
static sw_path absolute(const char *path)
{
    sw_path result;
    char *real = realpath(path, NULL);
    sw_set_path(&result, real ? real : path);
    free(real);
    return result;
}

bool sw_assets_load_level(sw_assets *assets, const char *level, sw_errors *errors)
{
    sw_sources_free(&assets->levels);
    if (!sw_sources_add_file(&assets->levels, level, errors))
        return false;
    assets->origin.level = absolute(level);
    assets->origin.level_checksum =
        sw_checksum(0, assets->levels.items->bytes, assets->levels.items->size);
    return true;
}

static bool add_mod(sw_assets *assets, sw_sources *overlays, const char *path, sw_errors *errors)
{
    return sw_sources_add(overlays, path, errors) &&
           (sw_mod_stack_push(&assets->origin.mods, absolute(path).text) ||
            sw_errors_add(errors, NULL, 0,
                          "the paths of the data folders come to more than %d bytes",
                          SW_MAX_MOD_STACK_SIZE));
}

static bool load_content(sw_assets *assets, sw_sources *overlays, const char *level,
                         sw_errors *errors)
{
    if (!level || sw_assets_load_level(assets, level, errors)) {
        assets->origin.level_kinds = level && sw_level_brings_kinds(*sw_assets_level(assets));
        assets->content = sw_content_load_for_level(overlays->items, overlays->count,
                                                    sw_assets_level(assets), errors);
    }
    return assets->content != NULL;
}

bool sw_assets_load(sw_assets *assets, const char *const *mods, const char *level,
                    sw_errors *errors)
{
    sw_sources overlays = {0};
    bool found = true;
    *assets = (sw_assets){0};
    for (; found && mods && *mods; mods++)
        found = add_mod(assets, &overlays, *mods, errors);
    const bool loaded = found && load_content(assets, &overlays, level, errors);
    sw_sources_free(&overlays);
    return loaded;
}

bool sw_assets_reload(sw_assets *assets, const sw_asset_paths *origin, sw_errors *errors)
{
    sw_sources overlays = {0};
    sw_path path;
    bool found = true;
    *assets = (sw_assets){0};
    for (const char *rest = origin->mods.text; found && sw_mod_stack_next(&rest, &path);)
        found = add_mod(assets, &overlays, path.text, errors);
    const bool loaded =
        found &&
        load_content(assets, &overlays, origin->level_kinds ? origin->level.text : NULL, errors);
    sw_sources_free(&overlays);
    return loaded;
}

void sw_assets_free(sw_assets *assets)
{
    if (!assets->borrowed)
        sw_content_free(assets->content);
    sw_sources_free(&assets->levels);
    assets->content = NULL;
}

const sw_source *sw_assets_level(const sw_assets *assets)
{
    return assets->levels.count ? assets->levels.items : NULL;
}

const sw_kind *sw_assets_princess(const sw_assets *assets, const char *id, sw_errors *errors)
{
    const sw_kind *kind = sw_content_find(assets->content, SW_PLAYER, id);
    char known[160] = "";
    if (kind)
        return kind;
    for (int i = 0; (kind = sw_content_kind(assets->content, i)) != NULL; i++)
        if (sw_kind_class(kind) == SW_PLAYER)
            sw_append(known, sizeof known, "%s%s", *known ? ", " : "", sw_kind_id(kind));
    sw_errors_add(errors, NULL, 0, "unknown princess '%.60s'; there are %s", id, known);
    return NULL;
}
