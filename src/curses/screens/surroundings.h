/* Lists of what is around her, by direction and distance. A screen reader relies on them. */
#ifndef SW_SCREENS_SURROUNDINGS_H
#define SW_SCREENS_SURROUNDINGS_H

#include "curses/screens/session.h"

void sw_list_monsters(sw_session *session);
void sw_list_things(sw_session *session);
void sw_list_exits(sw_session *session);
void sw_list_forecast(sw_session *session);
void sw_list_status(sw_session *session);

#endif
