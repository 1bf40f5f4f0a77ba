/* Checks that a level file can be finished, and warns of what may keep it from that. */
#include <string.h>

#include "content/level_files.h"
#include "content/warnings.h"
#include "game/state.h"
#include "levels/bar_warnings.h"
#include "levels/proof.h"
#include "softwind/etude.h"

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

static bool check_etude(const sw_game *game, sw_source level, sw_errors *errors)
{
    const sw_solution solution = sw_game_solve(game, SW_MOST_POSITIONS);
    const int par = game->world->plan->rules.par;
    if (solution.result == SW_NO_SOLUTION)
        return sw_errors_add(errors, level.name, heading_line(level, errors),
                             "this etude has no solution");
    if (solution.result != SW_SOLUTION_FOUND)
        return sw_errors_add(errors, level.name, heading_line(level, errors),
                             "this etude is too large to solve; gave up after %d positions",
                             solution.positions);
    return !par || par == solution.length ||
           sw_errors_add(errors, level.name, heading_line(level, errors),
                         "par is %d, but the shortest solution takes %d", par, solution.length);
}

bool sw_level_check(const sw_content *content, sw_source level, sw_errors *errors)
{
    sw_game *game = sw_game_new(content, (sw_setup){.level = &level}, errors);
    sw_point dead_end;
    bool sound = game != NULL;
    const bool etude = sound && sw_is_etude(game->world->plan);
    if (etude)
        sound = check_etude(game, level, errors);
    if (sound && !etude && !sw_way_down_is_reachable(game->world))
        sound = sw_errors_add(errors, level.name, heading_line(level, errors),
                              "the way down cannot be reached from the @");
    if (sound && !etude && sw_find_terrain_dead_end(game->world, &dead_end))
        sound = sw_errors_add(
            errors, level.name, heading_line(level, errors),
            "terrain can take her to %d,%d, from where the way down cannot be reached", dead_end.x,
            dead_end.y);
    sw_game_free(game);
    return sound;
}

static bool is_a_depth(const sw_content *content, const sw_section *heading)
{
    for (int i = 0; i < content->depth_count && heading->file; i++) {
        const sw_records *level = content->depths[i].level;
        if (level && strcmp(sw_level_heading(level)->file, heading->file) == 0)
            return true;
    }
    return false;
}

void sw_level_warnings(const sw_content *content, sw_source level, sw_errors *warnings)
{
    sw_errors ignored = {0};
    sw_game *game = sw_game_new(content, (sw_setup){.level = &level}, &ignored);
    sw_records *records = game ? sw_records_read(level, &ignored) : NULL;
    if (records) {
        const sw_section *heading = sw_level_heading(records);
        const sw_objects *objects = &game->world->objects;
        const sw_section *section;
        for (int i = 0; (section = sw_records_section(records, i)) != NULL; i++)
            sw_warn_of_ignored(content, section, warnings);
        sw_check_bars(game->world, heading, warnings);
        if (is_a_depth(content, heading) && !sw_objects_of(objects, objects->slots, SW_WAY_DOWN))
            sw_warn_at(heading, warnings,
                       "this level is a depth of the dungeon, but has no way down");
    }
    sw_records_free(records);
    sw_game_free(game);
}
