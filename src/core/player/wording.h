/* Words a practice game's announcements for one player's keys, and for eyes or ears. */
#ifndef SW_PLAYER_WORDING_H
#define SW_PLAYER_WORDING_H

#include "base/text.h"
#include "softwind/game.h"

/* Writes the line with each "{key ACTION DEFAULT}" filled in. Writes nothing if it starts with
 * "{shown}" or "{spoken}" and is for the other sort of player. */
void sw_reword(sw_text *out, const char *line, const sw_wording *wording);

#endif
