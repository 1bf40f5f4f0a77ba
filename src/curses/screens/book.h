/* The book: the monsters and items that she has met, and the arbiter table. */
#ifndef SW_SCREENS_BOOK_H
#define SW_SCREENS_BOOK_H

#include "curses/screens/session.h"

void sw_show_book(sw_session *session);

#endif
