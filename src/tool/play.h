/* The loop of `play`, apart from its flags. */
#ifndef SW_TOOL_PLAY_H
#define SW_TOOL_PLAY_H

#include <stdio.h>

#include "files/assets.h"

/* Runs every line of `commands`, printing a JSON line on stdout for each. A `load` frees
 * `*game` and puts another there. `saves_folder` is NULL to save in memory. False if there is no
 * memory. */
bool sw_play_script(const sw_assets *assets, sw_game **game, const char *saves_folder,
                    FILE *commands);

#endif
