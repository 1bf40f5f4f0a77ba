/* Brings the view's status up to date: her figures, the level's, and the fight's. */
#ifndef SW_PLAYER_KNOWN_STATUS_H
#define SW_PLAYER_KNOWN_STATUS_H

#include "player/knowledge.h"

void sw_observe_status(sw_view *view, const sw_world *world);

/* The view's lit tiles must be up to date. */
void sw_observe_fights(sw_view *view, const sw_world *world);

#endif
