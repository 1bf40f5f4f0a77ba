/* Who is playing in a state folder. Each game keeps a small file locked while it is on the map.
 * Watchers only read, and take no lock, so they cannot hold a game up. */
#ifndef SW_FILES_LIVE_GAMES_H
#define SW_FILES_LIVE_GAMES_H

#include "files/save_slot.h"
#include "files/saved_run.h"

typedef struct sw_live_game {
    char name[SW_PLAYER_NAME_SIZE + 1];
    char princess[64];
    sw_run_id run;
    bool spoiler; /* it is of the server's daily dungeon, and may not be watched */
} sw_live_game;

/* In byte order of their names. The caller frees `items`. */
typedef struct sw_live_games {
    sw_live_game *items;
    size_t count;
} sw_live_games;

/* Returns the file to give to sw_withdraw_game, or -1 if the game cannot be listed. */
int sw_announce_game(const sw_slot *slot, const sw_saved_run *run);
void sw_withdraw_game(const sw_slot *slot, int file);

/* Reads the line of a game's file into all but the name. */
bool sw_parse_live_game(const char *line, sw_live_game *game);

/* Neither may be called while this process has a game announced, since closing any descriptor of a
 * file gives up its lock. */
bool sw_find_live_game(const char *state_dir, const char *name, sw_live_game *game);
sw_live_games sw_list_live_games(const char *state_dir);

#endif
