/* The wind is each level's clock: soft, then rising, then a gale. */
#ifndef SW_RULES_WIND_H
#define SW_RULES_WIND_H

#include "dungeon/world.h"

sw_wind sw_wind_now(const sw_world *world);

/* Turns until it next grows, or 0 if it never will. */
int sw_wind_turns_left(const sw_world *world);

/* How many turns it stays as it now is, from start to end; or 0 for ever. */
int sw_wind_span(const sw_world *world);

/* The gale arrives at the end of this turn, unless it is here already or there is no wind. */
void sw_bring_on_gale(sw_world *world);

/* Negative while the gale is still to come. */
int sw_turns_into_gale(const sw_world *world);

bool sw_wind_has_just_risen(const sw_world *world);

/* Whether the gale takes a point of Health at the end of the turn with this number. */
bool sw_gust_falls_on(const sw_world *world, int turn);

#endif
