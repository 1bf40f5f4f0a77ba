/* The book: the monsters and items met in any run, the edicts in force, the feats and the record.
 */
#ifndef SW_SCREENS_BOOK_H
#define SW_SCREENS_BOOK_H

#include "curses/screens/session.h"

/* In play. */
void sw_show_book(sw_session *session);

/* From the title screen, where it starts with a menu of its pages. */
void sw_show_book_contents(sw_terminal *terminal, const sw_content *content,
                           const sw_profile *profile);

#endif
