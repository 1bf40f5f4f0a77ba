/* Checks that a level file can be finished. */
#include "game/state.h"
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
