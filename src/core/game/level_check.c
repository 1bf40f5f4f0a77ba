/* Checks that a level file can be finished. */
#include "game/state.h"
#include "levels/proof.h"

static int heading_line(sw_source level, sw_errors *errors)
{
    sw_records *records = sw_records_read(level, errors);
    const sw_section *section;
    int line = 0;
    for (int i = 0; records && (section = sw_records_section(records, i)) != NULL; i++)
        if (sw_same_word(section->type, "level"))
            line = section->line;
    sw_records_free(records);
    return line;
}

bool sw_level_check(const sw_content *content, sw_source level, sw_errors *errors)
{
    sw_game *game = sw_game_new(content, (sw_setup){.level = &level}, errors);
    sw_point dead_end;
    bool sound = game != NULL;
    if (sound && !sw_way_down_is_reachable(game->world))
        sound = sw_errors_add(errors, level.name, heading_line(level, errors),
                              "the way down cannot be reached from the @");
    if (sound && sw_find_terrain_dead_end(game->world, &dead_end))
        sound = sw_errors_add(
            errors, level.name, heading_line(level, errors),
            "terrain can take her to %d,%d, from where the way down cannot be reached", dead_end.x,
            dead_end.y);
    sw_game_free(game);
    return sound;
}
