/* sw_content_load is here, not in content/, because checking a set piece needs a world. */
#include "game/state.h"
#include "levels/piece.h"

/* Without overlays the set pieces are not checked, which makes starting faster. The tests check the
 * built-in ones. */
sw_content *sw_content_load(const sw_source *overlays, size_t count, sw_errors *errors)
{
    sw_content *content = sw_content_read(overlays, count, errors);
    if (!content || count == 0)
        return content;
    sw_game *scratch = sw_game_blank(content, (sw_setup){0});
    const bool sound = scratch ? sw_check_pieces(scratch->world, scratch->builder, errors)
                               : sw_errors_add(errors, NULL, 0, "out of memory");
    sw_game_free(scratch);
    if (sound)
        return content;
    sw_content_free(content);
    return NULL;
}
