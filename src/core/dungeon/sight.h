/* Lines of sight and the player's light. Neither is cached, so neither can be out of date. */
#ifndef SW_DUNGEON_SIGHT_H
#define SW_DUNGEON_SIGHT_H

#include "dungeon/world.h"

/* Whether no wall or shut door lies between two tiles. The same in both directions. */
bool sw_clear_line(const sw_world *world, sw_point from, sw_point to);

/* The same, if every tile that sw_is_unseen turned out to be open. */
bool sw_line_may_be_clear(const sw_world *world, sw_point from, sw_point to);

bool sw_is_lit(const sw_world *world, sw_point at);

/* The same, if she stood at `eye`. */
bool sw_is_lit_from(const sw_world *world, sw_point eye, sw_point at);

/* As sw_is_lit, for use before her action. An imagined world lacks unseen tiles and could get the
 * light wrong, so there this uses what she really sees. */
bool sw_is_in_view(const sw_world *world, sw_point at);

/* Whether an imagined world may be wrong about this tile. It has rock where she has never seen,
 * and only memories where her light does not reach. */
bool sw_is_unseen(const sw_world *world, sw_point at);

#endif
