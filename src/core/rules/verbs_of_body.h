/* The verbs that change a creature's Health, Strength or Speed. data/phrases.ini says what each
 * does. */
#ifndef SW_RULES_VERBS_OF_BODY_H
#define SW_RULES_VERBS_OF_BODY_H

#include "rules/verb_call.h"

void sw_heal(sw_verb_call call);
void sw_mend(sw_verb_call call);
void sw_strengthen(sw_verb_call call);
void sw_quicken(sw_verb_call call);
void sw_toughen(sw_verb_call call);
void sw_poison(sw_verb_call call);
void sw_weaken(sw_verb_call call);
void sw_slow(sw_verb_call call);
void sw_cure(sw_verb_call call);

/* Gives back what weakness and lethargy took. */
void sw_lift_curses(sw_body *body);

#endif
