/* The pack: using, aiming and dropping what she carries. */
#ifndef SW_SCREENS_PACK_H
#define SW_SCREENS_PACK_H

#include "curses/screens/session.h"

void sw_show_pack(sw_session *session);

void sw_choose_to_drop(sw_session *session);

#endif
