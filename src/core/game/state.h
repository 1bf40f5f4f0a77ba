/* The inside of a game, and the steps that its files share. */
#ifndef SW_GAME_STATE_H
#define SW_GAME_STATE_H

#include "dungeon/builder.h"
#include "dungeon/world.h"
#include "player/knowledge.h"
#include "softwind/game.h"

struct sw_game {
    sw_builder *builder;
    sw_bus bus;
    bool busy;            /* a command is running, so this is a listener calling */
    sw_world *checkpoint; /* in practice: the world as she entered her room; otherwise NULL */
    sw_world *world;
    sw_view view;
};

/* A game with no level yet, or NULL if there is no memory. */
sw_game *sw_game_blank(const sw_content *content, sw_setup setup);

/* Takes her to a generated level, with all that she is and carries. */
void sw_game_go_to_level(sw_game *game, int depth, sw_level_id level);

/* Starts play on the level that the world now holds. */
void sw_game_arrive(sw_game *game);

/* In practice, notes that she has entered a room, or takes her back to that moment if she fell. */
void sw_game_practise(sw_game *game);

#endif
