/* A menu that cannot be backed out of, since each of its entries says where the program goes next.
 */
#ifndef SW_SCREENS_NEXT_MENU_H
#define SW_SCREENS_NEXT_MENU_H

#include "curses/screens/fixed_menu.h"

/* What the player wants after the title or the end of a run. */
typedef enum sw_next_screen {
    SW_NEXT_QUIT,
    SW_NEXT_TITLE,
    SW_NEXT_PLAY,           /* the run that there is */
    SW_NEXT_RUN_FROM_FLAGS, /* a new run, by the command line */
    SW_NEXT_NEW_RUN,
    SW_NEXT_DAILY,
    SW_NEXT_SCORES,
    SW_NEXT_SAME_SEED,
    SW_NEXT_LEARN
} sw_next_screen;

/* Tables end with a NULL text, and have at most ten. */
typedef struct sw_next_entry {
    sw_choice choice;
    sw_next_screen next;
    bool offered;
} sw_next_entry;

/* `list` is from sw_menu_of, with no choices. If the terminal quits, so does the result. */
sw_next_entry sw_choose_next(sw_terminal *terminal, sw_list *list, const sw_next_entry *entries);

#endif
