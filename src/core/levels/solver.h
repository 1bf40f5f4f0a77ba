/* Finds a shortest solution, by playing the real rules breadth first on copies of a world. */
#ifndef SW_LEVELS_SOLVER_H
#define SW_LEVELS_SOLVER_H

#include "dungeon/world.h"
#include "softwind/solution.h"

typedef enum sw_standing { SW_UNSOLVED, SW_SOLVED, SW_SPOILT } sw_standing;

/* Says how things stand after a move. A spoilt position is not searched further. */
typedef sw_standing sw_judge(const sw_world *before, const sw_world *after);

typedef struct sw_puzzle {
    sw_judge *judge;
    bool on_foot;       /* she may only step and wait; otherwise she may also leap and use things */
    int most_moves;     /* up to SW_LONGEST_SOLUTION */
    int most_positions; /* up to SW_MOST_POSITIONS, which 0 also means */
} sw_puzzle;

/* Leaves `start` as it was, and tells its listeners nothing. Rolls fall as they would in `start`.
 * Of equally short solutions it always gives the same one. */
sw_solution sw_solve(const sw_world *start, sw_puzzle puzzle);

#endif
