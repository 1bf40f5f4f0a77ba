#include "rules/effect.h"

#include "rules/dice.h"
#include "rules/verbs_of_body.h"
#include "rules/verbs_of_items.h"
#include "rules/verbs_of_monsters.h"

static void (*const verbs[SW_VERBS])(sw_verb_call) = {
    [SW_HEAL] = sw_heal,
    [SW_STRENGTHEN] = sw_strengthen,
    [SW_QUICKEN] = sw_quicken,
    [SW_TOUGHEN] = sw_toughen,
    [SW_POISON] = sw_poison,
    [SW_WEAKEN] = sw_weaken,
    [SW_SLOW] = sw_slow,
    [SW_CURE] = sw_cure,
    [SW_RELEASE] = sw_release,
    [SW_UNBAR] = sw_unbar,
    [SW_LOOSE_GALE] = sw_loose_gale,
    [SW_SCATTER] = sw_scatter,
    [SW_HOOK] = sw_hook,
    [SW_PROVOKE] = sw_provoke,
    [SW_SWAP] = sw_swap,
    [SW_HASTEN] = sw_hasten,
    [SW_SET_DOWN] = sw_set_down,
    [SW_HEM] = sw_hem,
    [SW_WORK] = sw_work,
    [SW_HUSH] = sw_hush,
    [SW_CHARGE] = sw_charge,
    [SW_STEAL] = sw_steal,
    [SW_MEDDLE] = sw_meddle,
    [SW_REEL] = sw_reel,
    [SW_DRUM] = sw_drum,
    [SW_TIGHTEN] = sw_tighten,
    [SW_BUILD] = sw_build,
    [SW_PERISH] = sw_perish,
    [SW_SUMMON] = sw_summon,
};

/* A verb is skipped where data has given it a subject that it was not made for. */
static void apply_steps(sw_world *world, const sw_effect *effect, sw_object *subject,
                        bool from_death)
{
    for (const sw_effect_step *step = effect->steps;
         step < effect->steps + effect->count && subject->kind; step++) {
        const bool ails = sw_verb_rows[step->verb].ails;
        const int amount = (ails ? sw_roll_against : sw_roll_for)(world, subject, step->amount);
        if (sw_verb_suits(step->verb, subject->kind->class_))
            verbs[step->verb]((sw_verb_call){world, subject, amount, step->kind, from_death});
    }
}

void sw_apply(sw_world *world, const sw_effect *effect, sw_object *subject)
{
    apply_steps(world, effect, subject, false);
}

void sw_apply_death_effect(sw_world *world, const sw_effect *effect)
{
    apply_steps(world, effect, sw_player(world), true);
}

bool sw_is_of_use(const sw_world *world, const sw_effect *effect)
{
    const sw_body *body = &sw_player(world)->body;
    for (int i = 0; i < effect->count; i++)
        if (effect->steps[i].verb != SW_CURE)
            return true;
    return body->poison || body->weakness || body->lethargy;
}
