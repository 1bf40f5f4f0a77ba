/* The verbs with which tools and regalia hurt, move and delay a monster. */
#ifndef SW_RULES_VERBS_OF_HERDING_H
#define SW_RULES_VERBS_OF_HERDING_H

#include "rules/verb_call.h"

void sw_harm_plainly(sw_verb_call call);
void sw_push(sw_verb_call call);
void sw_startle(sw_verb_call call);
void sw_stun(sw_verb_call call);
void sw_rush(sw_verb_call call);
void sw_disarm(sw_verb_call call);
void sw_reverse(sw_verb_call call);

#endif
