/* A forecast's short summary of the main thing that a move does, and of the stakes that it
 * loses. */
#ifndef SW_PLAYER_HEADLINE_H
#define SW_PLAYER_HEADLINE_H

#include "player/outcomes.h"

/* Fills in `effect`, `odds`, `loss` and `loses`. It may play more turns in the lookahead to find
 * the odds. */
void sw_write_effect(const sw_outcomes *outcomes, sw_lookahead *lookahead, sw_forecast *forecast);

#endif
