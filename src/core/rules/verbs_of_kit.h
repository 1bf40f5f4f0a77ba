/* The verbs that act on her leaps, tools, Favour and slots, whoever their subject is. */
#ifndef SW_RULES_VERBS_OF_KIT_H
#define SW_RULES_VERBS_OF_KIT_H

#include "rules/verb_call.h"

void sw_regain_leap(sw_verb_call call);
void sw_refill(sw_verb_call call);
void sw_recharge(sw_verb_call call);
void sw_earn(sw_verb_call call);
void sw_restock(sw_verb_call call);
void sw_add_tool_slot(sw_verb_call call);
void sw_add_regalia_slot(sw_verb_call call);

#endif
