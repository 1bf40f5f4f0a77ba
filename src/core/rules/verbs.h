/* One function for each verb. data/phrases.ini says what each does. */
#ifndef SW_RULES_VERBS_H
#define SW_RULES_VERBS_H

#include "rules/effect.h"

/* verbs_of_body.c */
void sw_heal(sw_verb_call call);
void sw_strengthen(sw_verb_call call);
void sw_quicken(sw_verb_call call);
void sw_toughen(sw_verb_call call);
void sw_poison(sw_verb_call call);
void sw_weaken(sw_verb_call call);
void sw_slow(sw_verb_call call);
void sw_cure(sw_verb_call call);

/* verbs_of_items.c */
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

/* verbs_of_monsters.c */
void sw_charge(sw_verb_call call);
void sw_steal(sw_verb_call call);
void sw_meddle(sw_verb_call call);
void sw_reel(sw_verb_call call);
void sw_drum(sw_verb_call call);
void sw_tighten(sw_verb_call call);
void sw_build(sw_verb_call call);
void sw_perish(sw_verb_call call);
void sw_summon(sw_verb_call call);
void sw_loose_gale(sw_verb_call call);

#endif
