/* `solve`: a shortest solution to an etude or a level file, as commands for `play`. */
#include <stdio.h>

#include "files/assets.h"
#include "softwind/etude.h"
#include "tool/commands.h"
#include "tool/setup_flags.h"
#include "tool/tool.h"

static void print_solution(const sw_game *game, const char *name, sw_errors *errors)
{
    const sw_solution solution = sw_game_solve(game, SW_MOST_POSITIONS);
    if (solution.result == SW_NO_SOLUTION)
        sw_errors_add(errors, name, 0, "there is no solution; positions tried: %d",
                      solution.positions);
    else if (solution.result == SW_SEARCH_TOO_LARGE)
        sw_errors_add(errors, name, 0,
                      "too large to solve: the limits are %d positions and %d moves",
                      SW_MOST_POSITIONS, SW_LONGEST_SOLUTION);
    else if (solution.result == SW_SEARCH_NO_MEMORY)
        sw_errors_add(errors, NULL, 0, "out of memory");
    for (int i = 0; !errors->count && i < solution.length; i++)
        puts(sw_command_format(solution.moves[i]).text);
}

sw_exit sw_tool_solve(char *const *arguments)
{
    sw_setup setup = {0};
    sw_setup_flags chosen = {0};
    const char *file = NULL;
    sw_flag_values data = {0};
    const sw_flag flags[] = {
        SW_ETUDE_FLAG(chosen),
        {"--seed", "N", "For the dice of a level that is no etude; 0 unless given",
         .number = &setup.seed, .most = UINT64_MAX},
        SW_SETUP_FLAGS(chosen),
        SW_DATA_FLAG(data),
        {0},
    };
    sw_exit status;
    if (!sw_tool_read_flags(arguments, "solve [FLAG]... --etude N | FILE", flags, &file, &status))
        return status;
    if (!file == !chosen.etude_number)
        return sw_tool_wrong_call("solve needs either --etude N or a level file");
    sw_errors errors = {0};
    sw_assets assets;
    sw_game *game = NULL;
    if (sw_assets_load(&assets, data.items, file, &errors)) {
        setup.level = sw_assets_level(&assets);
        if (sw_apply_setup_flags(&chosen, &assets, &setup, &errors))
            game = sw_game_new(assets.content, setup, &errors);
    }
    if (game)
        print_solution(game, setup.level->name, &errors);
    sw_game_free(game);
    sw_assets_free(&assets);
    return sw_tool_finish(&errors);
}
