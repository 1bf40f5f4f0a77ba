/* The outcomes of one turn at her worst and her best luck. Up to the point where the two differ or
 * either has to guess, they show what will really happen. */
#ifndef SW_PLAYER_OUTCOMES_H
#define SW_PLAYER_OUTCOMES_H

#include "player/lookahead.h"

typedef struct sw_outcomes {
    const sw_content *content;
    sw_command command;
    const sw_tally *worst, *best; /* valid until the view's lookahead is next used */
    int agreed;                   /* how many events the two start with in common */
    int sure_checkpoints;         /* and how many checkpoints */
    bool moves_agreed;            /* those include all the moves that can be foreseen */
} sw_outcomes;

/* False if the command would be refused. */
bool sw_imagine_outcomes(const sw_view *view, sw_command command, sw_outcomes *outcomes);

/* Whether the event at this index of the worst outcome is certain to happen. */
bool sw_is_sure(const sw_outcomes *outcomes, int index);

#endif
