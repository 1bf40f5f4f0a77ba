/* The pack: using, aiming and dropping what she carries. */
#ifndef SW_SCREENS_PACK_H
#define SW_SCREENS_PACK_H

#include "curses/screens/session.h"

void sw_show_pack(sw_session *session);

/* `slot` counts her tools from 0. */
void sw_use_tool(sw_session *session, int slot);

void sw_choose_to_drop(sw_session *session);

#endif
