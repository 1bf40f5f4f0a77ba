/* One turn, imagined twice: with the worst and the best of her luck. For as long as the two agree
 * and neither has had to guess, they are what will really happen. */
#ifndef SW_PLAYER_OUTLOOK_H
#define SW_PLAYER_OUTLOOK_H

#include "player/lookahead.h"

typedef struct sw_outlook {
    const sw_content *content;
    sw_command command;
    const sw_tally *worst, *best; /* they last until the view's lookahead is next tried */
    int agreed;                   /* how many events the two start with in common */
    int sure_checkpoints;         /* and how many checkpoints */
    bool moves_agreed;            /* those include all the moves that can be foreseen */
} sw_outlook;

/* False if the command would be refused. */
bool sw_look_out(const sw_view *view, sw_command command, sw_outlook *outlook);

/* Whether the event at this place among the worst will really happen. */
bool sw_is_sure(const sw_outlook *outlook, int index);

#endif
