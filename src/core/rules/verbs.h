/* One function for each verb. data/phrases.ini says what each does. */
#ifndef SW_RULES_VERBS_H
#define SW_RULES_VERBS_H

#include "rules/effect.h"

/* verbs_of_body.c */
void sw_heal(sw_doing d);
void sw_strengthen(sw_doing d);
void sw_quicken(sw_doing d);
void sw_toughen(sw_doing d);
void sw_poison(sw_doing d);
void sw_weaken(sw_doing d);
void sw_slow(sw_doing d);
void sw_cure(sw_doing d);

/* verbs_of_items.c */
void sw_release(sw_doing d);
void sw_unbar(sw_doing d);
void sw_scatter(sw_doing d);
void sw_hook(sw_doing d);
void sw_provoke(sw_doing d);
void sw_swap(sw_doing d);
void sw_hasten(sw_doing d);
void sw_set_down(sw_doing d);
void sw_hem(sw_doing d);
void sw_work(sw_doing d);
void sw_hush(sw_doing d);

/* verbs_of_monsters.c */
void sw_charge(sw_doing d);
void sw_steal(sw_doing d);
void sw_meddle(sw_doing d);
void sw_reel(sw_doing d);
void sw_drum(sw_doing d);
void sw_tighten(sw_doing d);
void sw_build(sw_doing d);
void sw_perish(sw_doing d);
void sw_summon(sw_doing d);
void sw_loose_gale(sw_doing d);

#endif
