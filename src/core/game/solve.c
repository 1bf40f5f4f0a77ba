/* sw_game_solve. */
#include "game/state.h"
#include "levels/solver.h"
#include "softwind/etude.h"

static sw_standing judge_ending(const sw_world *before, const sw_world *after)
{
    (void)before;
    if (!sw_is_over(after))
        return SW_UNSOLVED;
    return after->run.ending == SW_TRIUMPHANT ? SW_SOLVED : SW_SPOILT;
}

static sw_standing judge_way_down(const sw_world *before, const sw_world *after)
{
    const sw_object *way = sw_resident(after, sw_player_at(after), SW_WAY_DOWN);
    (void)before;
    if (sw_is_over(after))
        return SW_SPOILT;
    return way && way->state != SW_BARRED ? SW_SOLVED : SW_UNSOLVED;
}

sw_solution sw_game_solve(const sw_game *game, int most_positions)
{
    const sw_world *world = game->world;
    sw_puzzle puzzle = {judge_ending, .most_moves = SW_LONGEST_SOLUTION,
                        .most_positions = sw_clamp(most_positions, 1, SW_MOST_POSITIONS)};
    if (sw_is_over(world))
        return (sw_solution){.result = world->run.ending == SW_TRIUMPHANT ? SW_SOLUTION_FOUND
                                                                          : SW_NO_SOLUTION};
    if (sw_is_etude(world->plan))
        return sw_solve(world, puzzle);
    sw_solution solution = {.result = SW_SOLUTION_FOUND};
    puzzle.judge = judge_way_down;
    puzzle.most_moves--; /* to leave room for the descent */
    if (judge_way_down(world, world) != SW_SOLVED)
        solution = sw_solve(world, puzzle);
    if (solution.result == SW_SOLUTION_FOUND)
        solution.moves[solution.length++] = (sw_command){SW_COMMAND_DESCEND, .confirmed = true};
    return solution;
}
