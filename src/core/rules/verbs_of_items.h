/* The verbs that mainly her items use. data/phrases.ini says what each does. */
#ifndef SW_RULES_VERBS_OF_ITEMS_H
#define SW_RULES_VERBS_OF_ITEMS_H

#include "rules/verb_call.h"

void sw_release(sw_verb_call call);
void sw_unbar(sw_verb_call call);
void sw_scatter(sw_verb_call call);
void sw_hook(sw_verb_call call);
void sw_provoke(sw_verb_call call);
void sw_swap(sw_verb_call call);
void sw_hasten(sw_verb_call call);
void sw_set_down(sw_verb_call call);
void sw_hem(sw_verb_call call);
void sw_work(sw_verb_call call);
void sw_hush(sw_verb_call call);

#endif
