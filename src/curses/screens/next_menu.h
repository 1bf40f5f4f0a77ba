/* A menu that chooses the next screen. Escape does not close it, since there is nothing to go back
 * to. */
#ifndef SW_SCREENS_NEXT_MENU_H
#define SW_SCREENS_NEXT_MENU_H

#include "curses/screens/boxed_menu.h"

/* What the player wants after the title or the end of a run. */
typedef enum sw_next_screen {
    SW_NEXT_QUIT,
    SW_NEXT_TITLE,
    SW_NEXT_PLAY,           /* the current run */
    SW_NEXT_RUN_FROM_FLAGS, /* a new run, as the command line describes */
    SW_NEXT_NEW_RUN,
    SW_NEXT_HARDER_RUN, /* a new run, under one more edict */
    SW_NEXT_DAILY,
    SW_NEXT_SCORES,
    SW_NEXT_WATCH, /* other people's games */
    SW_NEXT_SAME_SEED,
    SW_NEXT_ETUDES,
    SW_NEXT_ETUDE_FROM_FLAGS,
    SW_NEXT_LEARN
} sw_next_screen;

/* A table has at most twenty entries, and ends with a NULL text. An entry that its screen deals
 * with by itself is known by its key, and its `next` is not read. */
typedef struct sw_next_entry {
    sw_choice choice;
    sw_next_screen next;
    bool offered;
} sw_next_entry;

/* `list` is from sw_menu_of, with no choices. Gives SW_NEXT_QUIT if the terminal is quitting. */
sw_next_entry sw_choose_next(sw_terminal *terminal, sw_list *list, const sw_next_entry *entries);

#endif
