/* Whatever loads must also survive being played. */
#ifndef SW_TARGETS_EXERCISE_H
#define SW_TARGETS_EXERCISE_H

#include "softwind/game.h"

/* Aborts, printing `why`, unless it holds. */
void insist(bool holds, const char *why);

void insist_printable(const char *text);

/* The built-in content, loaded once. */
const sw_content *usual_content(void);

/* Plays, asks the view everything, saves and loads, and then frees the game. NULL is no game. */
void exercise(const sw_content *content, sw_game *game, uint64_t seed);

#endif
