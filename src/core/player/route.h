/* Route finding for journeys. The public sw_view_route is in softwind/journey.h. */
#ifndef SW_PLAYER_ROUTE_H
#define SW_PLAYER_ROUTE_H

#include "player/one_way.h"
#include "softwind/journey.h"

/* As sw_view_route. If `back` is not NULL, it avoids moves that are one-way or end on unseen
 * tiles. */
bool sw_route_with_way_back(const sw_view *view, sw_goal goal, const sw_ways_back *back,
                            sw_command *command);

#endif
