/* A menu that cannot be backed out of, since each of its entries says where the program goes next.
 */
#ifndef SW_SCREENS_WAY_ON_H
#define SW_SCREENS_WAY_ON_H

#include "curses/screens/screens.h"

/* Tables end with a NULL text, and have at most ten. */
typedef struct sw_way_on {
    sw_choice choice;
    sw_next next;
    bool offered;
} sw_way_on;

/* `list` is from sw_menu_of, with no choices. If the terminal quits, so does the result. */
sw_way_on sw_choose_way_on(sw_terminal *terminal, sw_list *list, const sw_way_on *ways);

#endif
