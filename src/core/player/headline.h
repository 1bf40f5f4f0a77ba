/* The few words in which a forecast says the chief thing that a move does, and what it loses. */
#ifndef SW_PLAYER_HEADLINE_H
#define SW_PLAYER_HEADLINE_H

#include "player/outcomes.h"

/* Fills in `effect`, `odds`, `loss` and `loses`. It may try the lookahead again, by script. */
void sw_write_effect(const sw_outcomes *outcomes, sw_lookahead *lookahead, sw_forecast *forecast);

#endif
