/* Scores a turn for a bot, and searches the turns that could follow. */
#ifndef SW_BOTS_SEARCH_H
#define SW_BOTS_SEARCH_H

#include "softwind/forecast.h"

enum { SW_HARM_COST = 100 }; /* for each point of Health */

int sw_turn_value(sw_forecast turn, sw_command command);

/* The same, for a bot that thinks ahead. It knows that a kill by the blade, or any harm, spoils the
 * room's Favour. */
int sw_herders_turn_value(sw_forecast turn, sw_command command);

/* The value of the best sequence of `turns` more turns, with later ones counting for less. The
 * lookahead is left as it was. */
int sw_best_continuation(sw_lookahead *lookahead, sw_point from, int turns);

#endif
