/* The list of etudes, and playing one. None of it touches the run in progress. */
#ifndef SW_SCREENS_ETUDE_LIST_H
#define SW_SCREENS_ETUDE_LIST_H

#include "curses/screens/etude.h"

/* Starts in the etude with this number, or at the list if it is 0. */
sw_next_screen sw_show_etudes(const sw_etude_context *etudes, int number);

/* Plays a level file that has a goal. The profile keeps no note of it. */
sw_next_screen sw_play_etude_file(const sw_etude_context *etudes, sw_source level);

#endif
