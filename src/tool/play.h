/* The loop of `play`, apart from its flags. */
#ifndef SW_TOOL_PLAY_H
#define SW_TOOL_PLAY_H

#include <stdio.h>

#include "softwind/game.h"

/* Runs every line of `commands`, printing a JSON line on stdout for each. False if there is no
 * memory. */
bool sw_play_script(const sw_content *content, sw_game *game, FILE *commands);

#endif
