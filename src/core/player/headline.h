/* The few words in which a forecast says the chief thing that a move does. */
#ifndef SW_PLAYER_HEADLINE_H
#define SW_PLAYER_HEADLINE_H

#include "player/lookahead.h"

/* One imagined turn, played at the worst and at the best of her luck. */
typedef struct sw_outlook {
    const sw_content *content;
    const sw_tally *worst, *best;
    int agreed;        /* how many events the two start with in common */
    bool moves_agreed; /* those include all the moves that can be foreseen */
} sw_outlook;

void sw_write_headline(const sw_outlook *outlook, sw_text *out);

#endif
