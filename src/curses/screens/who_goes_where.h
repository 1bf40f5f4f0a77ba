/* The book's page of what happens when a creature meets each sort of thing. It is the arbiter table
 * in a player's words. */
#ifndef SW_SCREENS_WHO_GOES_WHERE_H
#define SW_SCREENS_WHO_GOES_WHERE_H

#include "curses/screens/list.h"

/* An sw_list_source, whose context is the sw_terminal. */
bool sw_who_goes_where_item(const void *terminal, int index, sw_list_item *item);

#endif
