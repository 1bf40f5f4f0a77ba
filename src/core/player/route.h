/* The router's service to journeys. sw_view_route is in softwind/journey.h. */
#ifndef SW_PLAYER_ROUTE_H
#define SW_PLAYER_ROUTE_H

#include "player/one_way.h"
#include "softwind/journey.h"

/* As sw_view_route, but by no walk that is one-way or ends unseen, unless `back` is NULL. */
bool sw_route_with_way_back(const sw_view *view, sw_goal goal, const sw_ways_back *back,
                            sw_command *command);

#endif
