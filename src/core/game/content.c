/* sw_content_load is here, not in content/, because checking a set piece or level needs a world. */
#include "content/level_files.h"
#include "game/state.h"
#include "levels/level_file.h"
#include "levels/piece.h"

static bool check_drawings(const sw_content *content, sw_errors *errors)
{
    const int errors_before = errors->count;
    sw_game *scratch = sw_game_blank(content, (sw_setup){0});
    if (!scratch)
        return sw_errors_add(errors, NULL, 0, "out of memory");
    sw_check_pieces(scratch->world, scratch->builder, errors);
    for (int i = content->builtin_file_count; i < content->file_count; i++)
        if (sw_records_are_level(content->files[i]))
            sw_build_level(scratch->world, scratch->builder, content->files[i], errors);
    sw_game_free(scratch);
    return errors->count == errors_before;
}

/* The built-in set pieces are not checked on their own, which makes starting faster. The tests
 * check them. */
sw_content *sw_content_load_for_level(const sw_source *overlays, size_t count,
                                      const sw_source *level, sw_errors *errors)
{
    sw_content *content = sw_content_read(overlays, count, level, errors);
    if (!content || !sw_has_mods(content) || check_drawings(content, errors))
        return content;
    sw_content_free(content);
    return NULL;
}

sw_content *sw_content_load(const sw_source *overlays, size_t count, sw_errors *errors)
{
    return sw_content_load_for_level(overlays, count, NULL, errors);
}

bool sw_level_brings_kinds(sw_source level)
{
    sw_records *file = sw_records_read(level, &(sw_errors){0});
    const bool brings = file && sw_level_has_content(file);
    sw_records_free(file);
    return brings;
}
