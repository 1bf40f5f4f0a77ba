/* Exploring stops at chests that she could open, and goes on if she asks again. */
#ifndef SW_PLAYER_CHEST_STOPS_H
#define SW_PLAYER_CHEST_STOPS_H

#include "player/knowledge.h"
#include "softwind/journey.h"

/* The chest that the journey should go to now, or NULL. Call it once before each step. */
const sw_thing *sw_chest_to_visit(sw_journey *journey, const sw_view *view);

/* The nearest chest that she could open and can walk to unharmed, or NULL. */
const sw_thing *sw_nearest_chest(const sw_view *view);

#endif
