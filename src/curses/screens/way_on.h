/* A menu that cannot be backed out of, since each of its entries says where the program goes next.
 */
#ifndef SW_SCREENS_WAY_ON_H
#define SW_SCREENS_WAY_ON_H

#include "curses/screens/choices.h"

/* What the player wants after the title or the end of a run. */
typedef enum sw_next {
    SW_NEXT_QUIT,
    SW_NEXT_TITLE,
    SW_NEXT_PLAY,     /* the run that there is */
    SW_NEXT_AS_ASKED, /* a new run, by the command line */
    SW_NEXT_NEW_RUN,
    SW_NEXT_DAILY,
    SW_NEXT_SCORES,
    SW_NEXT_SAME_SEED,
    SW_NEXT_LEARN
} sw_next;

/* Tables end with a NULL text, and have at most ten. */
typedef struct sw_way_on {
    sw_choice choice;
    sw_next next;
    bool offered;
} sw_way_on;

/* `list` is from sw_menu_of, with no choices. If the terminal quits, so does the result. */
sw_way_on sw_choose_way_on(sw_terminal *terminal, sw_list *list, const sw_way_on *ways);

#endif
