/* The verb `leave`. What it leaves is put down only as the turn ends, so that ground which she has
 * not seen cannot change where the turn takes her. */
#ifndef SW_RULES_LEAVINGS_H
#define SW_RULES_LEAVINGS_H

#include "rules/verb_call.h"

void sw_leave(sw_verb_call call);

void sw_put_down_leavings(sw_world *world);

#endif
