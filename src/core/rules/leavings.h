/* The verb `leave`. What it leaves is put down only as the turn ends, so that ground which she has
 * not seen cannot change where the turn takes her. */
#ifndef SW_RULES_LEAVINGS_H
#define SW_RULES_LEAVINGS_H

#include "rules/verb_call.h"

void sw_leave(sw_verb_call call);

/* The same, with no message, and only if that very tile is then bare. */
void sw_queue_leaving(sw_world *world, const sw_kind *kind, sw_point at);

void sw_put_down_leavings(sw_world *world);

#endif
