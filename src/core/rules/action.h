/* The player's side of a turn, for the commands that keep her on the level. */
#ifndef SW_RULES_ACTION_H
#define SW_RULES_ACTION_H

#include "dungeon/world.h"
#include "softwind/command.h"

/* Why she cannot do this now, or SW_SAY_NOTHING. It tells her only what she can already see. */
sw_phrase sw_refusal(const sw_world *world, sw_command command);

/* Plays a whole turn for such a command, if it was not refused. */
void sw_play_turn(sw_world *world, sw_command command);

#endif
