/* A monster that leads. It walks a track drawn on the floor, and she must keep its ring. Its marks
 * show where she would be out of step, and each step that she keeps costs it a point of Health. */
#ifndef SW_RULES_LEADING_H
#define SW_RULES_LEADING_H

#include "dungeon/world.h"

/* Chooses the leader's next step. False if it has none, or if she is not at its ring; it then
 * waits, and marks nothing. */
bool sw_choose_lead(const sw_world *world, sw_object *leader);

/* Whether she would be in step on this tile, once the leader has taken the step that it chose. */
bool sw_would_be_in_step(const sw_world *world, const sw_object *leader, sw_point at);

/* Makes its move. It never strikes. */
void sw_lead(sw_world *world, sw_object *leader);

/* If it has been pushed off its track, it goes straight to the nearest tile of that. Returns
 * whether it was off. */
bool sw_return_to_track(sw_world *world, sw_object *leader);

#endif
