/* The playing screen: draws the game, and handles keys and clicks. */
#ifndef SW_SCREENS_PLAY_H
#define SW_SCREENS_PLAY_H

#include "curses/screens/session.h"

/* Returns when the run ends, or the player leaves it. */
void sw_play(sw_session *session);

/* The same, without introducing the game to a screen reader again. */
void sw_play_on(sw_session *session);

#endif
