/* An etude's hint. */
#ifndef SW_SCREENS_ETUDE_HINT_H
#define SW_SCREENS_ETUDE_HINT_H

#include "curses/screens/session.h"

/* Tells her the first move of a shortest solution from where she stands, or that there is none. */
void sw_give_hint(sw_session *session);

#endif
