/* Keeps the view up to date as commands are played. */
#ifndef SW_PLAYER_OBSERVE_H
#define SW_PLAYER_OBSERVE_H

#include "player/knowledge.h"

/* Clears the record of what the previous command caused. */
void sw_view_begin_command(sw_view *view);

/* Records what cannot be seen in the world after the event, such as who died. */
void sw_view_witness(sw_view *view, const sw_world *world, const sw_event *event);

/* Updates the lit tiles and her status. Call it whenever the world has changed. */
void sw_view_observe(sw_view *view, const sw_world *world);

#endif
