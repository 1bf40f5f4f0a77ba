/* Finds a shortest solution to an etude or another small level. */
#ifndef SOFTWIND_SOLUTION_H
#define SOFTWIND_SOLUTION_H

#include "softwind/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* A search gives up rather than look at more positions, or at longer solutions. */
enum { SW_MOST_POSITIONS = 200000, SW_LONGEST_SOLUTION = 64 };

typedef enum sw_search_result {
    SW_SOLUTION_FOUND,
    SW_NO_SOLUTION,      /* every position was tried */
    SW_SEARCH_TOO_LARGE, /* it reached a limit, so there may yet be a solution */
    SW_SEARCH_NO_MEMORY,
} sw_search_result;

typedef struct sw_solution {
    sw_search_result result;
    int positions; /* how many different ones it looked at */
    int length;
    sw_command moves[SW_LONGEST_SOLUTION];
} sw_solution;

/* Searches the real game, hidden things and dice included, for the fewest commands that reach an
 * etude's goal, or on any other level take the way down. It tries steps, waits, leaps and whatever
 * she carries, and gives up after `most_positions`, which is at most SW_MOST_POSITIONS. */
sw_solution sw_game_solve(const sw_game *game, int most_positions);

#ifdef __cplusplus
}
#endif

#endif
