/* The list of the games being played. */
#ifndef SW_SCREENS_GAME_LIST_H
#define SW_SCREENS_GAME_LIST_H

#include "curses/terminal/terminal.h"
#include "files/live_games.h"

#define SW_NOBODY_PLAYING "Nobody is playing just now."
#define SW_SPOILER_REFUSAL \
    "Today's dungeon is the same for everyone, so others' runs of it are hidden until tomorrow."

typedef struct sw_game_summary {
    char text[256];
} sw_game_summary;

/* "Ada, the dowager, at depth 2 and turn 310, idle for 4 s" */
sw_game_summary sw_summarise_game(const char *state_dir, const sw_live_game *game);

/* A menu of the games, to choose one to follow. */
void sw_show_live_games(sw_terminal *terminal, const char *state_dir);

#endif
