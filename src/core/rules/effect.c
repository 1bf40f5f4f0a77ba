#include "rules/effect.h"

#include "dungeon/traits.h"
#include "rules/dice.h"
#include "rules/leavings.h"
#include "rules/pack.h"
#include "rules/verbs_of_body.h"
#include "rules/verbs_of_herding.h"
#include "rules/verbs_of_items.h"
#include "rules/verbs_of_kit.h"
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
    [SW_REPEL] = sw_repel,
    [SW_DRUM] = sw_drum,
    [SW_TIGHTEN] = sw_tighten,
    [SW_BUILD] = sw_build,
    [SW_PERISH] = sw_perish,
    [SW_SUMMON] = sw_summon,
    [SW_HARM] = sw_harm_plainly,
    [SW_PUSH] = sw_push,
    [SW_STARTLE] = sw_startle,
    [SW_STUN] = sw_stun,
    [SW_RUSH] = sw_rush,
    [SW_DISARM] = sw_disarm,
    [SW_REVERSE] = sw_reverse,
    [SW_LEAVE] = sw_leave,
    [SW_MEND] = sw_mend,
    [SW_REGAIN_LEAP] = sw_regain_leap,
    [SW_REFILL] = sw_refill,
    [SW_RECHARGE] = sw_recharge,
    [SW_EARN] = sw_earn,
    [SW_RESTOCK] = sw_restock,
    [SW_ADD_TOOL_SLOT] = sw_add_tool_slot,
    [SW_ADD_REGALIA_SLOT] = sw_add_regalia_slot,
};

/* A verb is skipped where data has given it a subject that it was not made for. */
static void apply_step(sw_verb_call call, const sw_effect_step *step)
{
    const sw_verb_row *row = &sw_verb_rows[step->verb];
    /* No distance is plainly the worst or the best, so a roll for one cannot be bounded. */
    if ((row->moves_monsters || row->moves_her) && step->amount.low != step->amount.high)
        sw_note_guess(call.world);
    call.amount =
        (row->ails ? sw_roll_against : sw_roll_for)(call.world, call.subject, step->amount);
    call.kind = step->kind;
    if (sw_verb_suits(step->verb, call.subject->kind->class_))
        verbs[step->verb](call);
}

static bool is_on_her_side(const sw_world *world, const sw_object *object)
{
    return sw_is(object, SW_PLAYER) || sw_has(world, object, SW_ALLY);
}

static bool is_reached(sw_verb_call call, sw_reach reach, const sw_object *monster)
{
    if (monster == call.subject || monster->kind->gait ||
        !sw_turn_notes_of(call.world, monster)->seen)
        return false;
    return reach == SW_ON_MONSTERS
               ? sw_is_hostile(call.world, monster)
               : is_on_her_side(call.world, monster) == is_on_her_side(call.world, call.subject);
}

/* They are all chosen before any is moved. The farthest comes first, so that a push makes room for
 * the next. */
static void apply_step_around(sw_verb_call call, const sw_effect_step *step)
{
    sw_object *reached[2 * SW_LIGHT_RADIUS * (SW_LIGHT_RADIUS + 1)];
    const sw_point centre = call.at;
    int count = 0;
    for (int distance = step->within; distance > 0; distance--)
        SW_EACH_OF (monster, &call.world->objects, SW_MONSTER)
            if (sw_distance(centre, sw_where(call.world, monster)) == distance &&
                is_reached(call, step->reach, monster))
                reached[count++] = monster;
    for (int i = 0; i < count; i++) {
        if (!reached[i]->kind)
            continue;
        call.subject = reached[i];
        call.at = sw_where(call.world, reached[i]);
        call.way = sw_line_between(centre, call.at);
        apply_step(call, step);
    }
}

void sw_apply_call(sw_verb_call call, const sw_effect *effect)
{
    for (int i = 0; i < effect->count && call.subject->kind; i++)
        (effect->steps[i].reach == SW_ON_SUBJECT ? apply_step
                                                 : apply_step_around)(call, &effect->steps[i]);
}

sw_verb_call sw_call_on(sw_world *world, const sw_kind *source, sw_object *subject)
{
    const sw_point at = sw_where(world, subject);
    return (sw_verb_call){world, subject, .source = source, .at = at,
                          .way = sw_line_between(sw_player_at(world), at)};
}

void sw_apply(sw_world *world, const sw_kind *source, sw_object *subject)
{
    sw_apply_call(sw_call_on(world, source, subject), &source->effect);
}

static bool is_step_of_use(const sw_world *world, sw_verb verb)
{
    const sw_body *body = &sw_player(world)->body;
    switch (verb) {
    case SW_CURE:
        return body->poison || body->weakness || body->lethargy;
    case SW_MEND:
        return body->health < body->limit;
    case SW_ADD_TOOL_SLOT:
        return sw_can_add_slot(world->content, &world->run, SW_TOOL_SLOT);
    case SW_ADD_REGALIA_SLOT:
        return sw_can_add_slot(world->content, &world->run, SW_REGALIA);
    default:
        return true;
    }
}

bool sw_is_of_use(const sw_world *world, const sw_effect *effect)
{
    for (int i = 0; i < effect->count; i++)
        if (effect->steps[i].reach != SW_ON_SUBJECT || is_step_of_use(world, effect->steps[i].verb))
            return true;
    return false;
}
