/* The verbs that mainly monsters use. data/phrases.ini says what each does. */
#ifndef SW_RULES_VERBS_OF_MONSTERS_H
#define SW_RULES_VERBS_OF_MONSTERS_H

#include "rules/verb_call.h"

void sw_charge(sw_verb_call call);
void sw_steal(sw_verb_call call);
void sw_meddle(sw_verb_call call);
void sw_reel(sw_verb_call call);
void sw_repel(sw_verb_call call);
void sw_drum(sw_verb_call call);
void sw_tighten(sw_verb_call call);
void sw_build(sw_verb_call call);
void sw_perish(sw_verb_call call);
void sw_summon(sw_verb_call call);
void sw_loose_gale(sw_verb_call call);

#endif
