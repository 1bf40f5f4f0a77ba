/* Finds a shortest way to do the level's errand, by steps and waits on safe floor. Its creatures
 * ignore what princesses, regalia and decrees impose, so one answer holds for all of those. */
#ifndef SW_LEVELS_ERRAND_SEARCH_H
#define SW_LEVELS_ERRAND_SEARCH_H

#include "dungeon/world.h"
#include "rules/gait.h"
#include "softwind/command.h"

typedef struct sw_errand_problem {
    sw_point her;                               /* in the errand's room */
    sw_figure figures[SW_MAX_ERRAND_CREATURES]; /* oldest first, as many as the errand has */
    bool monsters_block; /* other monsters stay where they are, instead of being ignored */
    int most_moves;
} sw_errand_problem;

/* Returns the number of moves, and gives the first. Returns 0 if it finds no way, as it may for a
 * room over 16 tiles across, or if memory runs out. */
int sw_solve_errand(const sw_world *world, const sw_errand_problem *problem, sw_command *first);

#endif
