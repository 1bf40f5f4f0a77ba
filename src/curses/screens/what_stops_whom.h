/* The book's page of what happens when a creature meets each sort of thing. It is the arbiter table
 * in a player's words. */
#ifndef SW_SCREENS_WHAT_STOPS_WHOM_H
#define SW_SCREENS_WHAT_STOPS_WHOM_H

#include "curses/screens/list.h"

/* An sw_list_source, whose context is the sw_terminal. */
bool sw_what_stops_whom_item(const void *terminal, int index, sw_list_item *item);

#endif
