/* The definition of sw_game, and the functions that the files of game/ share. */
#ifndef SW_GAME_STATE_H
#define SW_GAME_STATE_H

#include "dungeon/builder.h"
#include "dungeon/world.h"
#include "levels/itinerary.h"
#include "player/knowledge.h"
#include "softwind/game.h"

struct sw_game {
    sw_builder *builder;
    sw_bus bus;
    bool busy;            /* a command is running, so any call must come from a listener */
    sw_world *checkpoint; /* in practice: the world as she entered her room; otherwise NULL */
    sw_wording wording;
    sw_world *world;
    sw_view view;
};

/* A game with no level yet, or NULL if there is no memory. */
sw_game *sw_game_blank(const sw_content *content, sw_setup setup);

/* Generates a level and moves her to it, keeping her body and her pack. */
void sw_game_go_to_level(sw_game *game, sw_destination to);

/* Starts play on the level that the world now holds. */
void sw_game_arrive(sw_game *game);

/* In practice mode, saves a checkpoint when she enters a room, and restores it if she dies. */
void sw_game_practise(sw_game *game);

#endif
