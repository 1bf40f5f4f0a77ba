/* One turn, imagined twice: with the worst and the best of her luck. For as long as the two agree
 * and neither has had to guess, they are what will really happen. */
#ifndef SW_PLAYER_OUTCOMES_H
#define SW_PLAYER_OUTCOMES_H

#include "player/lookahead.h"

typedef struct sw_outcomes {
    const sw_content *content;
    sw_command command;
    const sw_tally *worst, *best; /* they last until the view's lookahead is next tried */
    int agreed;                   /* how many events the two start with in common */
    int sure_checkpoints;         /* and how many checkpoints */
    bool moves_agreed;            /* those include all the moves that can be foreseen */
} sw_outcomes;

/* False if the command would be refused. */
bool sw_imagine_outcomes(const sw_view *view, sw_command command, sw_outcomes *outcomes);

/* Whether the event at this place among the worst will really happen. */
bool sw_is_sure(const sw_outcomes *outcomes, int index);

#endif
