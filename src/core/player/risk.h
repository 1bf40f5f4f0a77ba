/* The most harm that can still come to her in a turn: the sum of the threats that rules/warning.c
 * noted and that have not been cancelled. It assumes nothing about how the monsters will move. */
#ifndef SW_PLAYER_RISK_H
#define SW_PLAYER_RISK_H

#include "dungeon/world.h"

enum { SW_MAX_POSSIBLE_TILES = 128 };

/* The tiles on which she may be. */
typedef struct sw_possible_tiles {
    bool anywhere;
    int count;
    sw_point tiles[SW_MAX_POSSIBLE_TILES];
} sw_possible_tiles;

void sw_start_possible_tiles(sw_possible_tiles *where, sw_point at);

/* Adds the tiles that she may cross, from any of these, if she is moved so many tiles one way.
 * Returns the most that the spikes among them could cost her. */
int sw_extend_possible_tiles(sw_possible_tiles *where, const sw_world *world, sw_direction way,
                             int tiles);

/* `turn` is the number that the turn will have when it ends. */
int sw_harm_to_come(const sw_world *world, sw_possible_tiles *where, int turn);

#endif
