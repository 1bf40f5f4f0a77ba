#include "rules/verbs_of_herding.h"

#include "dungeon/traits.h"
#include "rules/combat.h"
#include "rules/counts.h"
#include "rules/death.h"
#include "rules/flinch.h"

/* The blade-proof are immune, so that they must still be herded. */
void sw_harm_plainly(sw_verb_call call)
{
    if (sw_has(call.world, call.subject, SW_BLADE_PROOF) || sw_counts_falls(call.subject))
        return;
    const int spared = sw_edicts_in(call.world)->regalia_spare;
    if (spared && call.source && call.source->slot == SW_REGALIA) {
        call.amount = sw_min(call.amount, call.subject->body.health - spared);
        if (call.amount <= 0)
            return;
    }
    sw_publish_call(call, SW_EVENT_HARMED, call.amount);
    sw_take_health(call.world, call.subject, call.amount);
    if (call.subject->body.health == 0)
        sw_bring_down(call.world, SW_EVENT_HARMED, (sw_party){.kind = call.source}, call.subject);
}

/* Whatever distance is left when it is stopped, it takes as harm. */
void sw_push(sw_verb_call call)
{
    const sw_point from = sw_where(call.world, call.subject);
    const sw_mover mover = sw_blind_mover(call.world, call.subject);
    if (sw_ask_entry(call.world, mover, sw_step(from, call.way), call.way).result != SW_BLOCKED)
        sw_publish_call(call, SW_EVENT_PUSHED, call.amount);
    call.subject->mind.paused = true;
    sw_push_tiles(call.world, call.subject, call.way, call.amount);
    if (!call.subject->kind)
        return;
    call.amount -= sw_distance(from, sw_where(call.world, call.subject));
    if (call.amount > 0)
        sw_harm_plainly(call);
}

/* As with any flinch, it takes the place of the monster's move. */
void sw_startle(sw_verb_call call)
{
    if (!sw_flinch(call.world, call.subject, call.way) || !call.subject->kind)
        return;
    call.subject->mind.paused = true;
    call.subject->mind.stuck |= sw_turn_notes_of(call.world, call.subject)->has_move;
}

void sw_stun(sw_verb_call call)
{
    call.subject->mind.stuck = call.subject->mind.paused = true;
    sw_publish_call(call, SW_EVENT_STUNNED, 0);
}

void sw_rush(sw_verb_call call)
{
    if (sw_count_of(call.world, call.subject) <= 0)
        return;
    sw_set_count(call.world, call.subject, 1);
    call.subject->mind.paused = false;
    sw_publish_call(call, SW_EVENT_RUSHED, 0);
}

void sw_disarm(sw_verb_call call)
{
    if (sw_count_of(call.world, call.subject) == SW_NO_COUNT)
        return;
    sw_restart_count(call.subject);
    call.subject->mind.paused = true;
    sw_publish_call(call, SW_EVENT_DISARMED, 0);
}

void sw_reverse(sw_verb_call call)
{
    call.subject->mind.reversed = !call.subject->mind.reversed;
    sw_publish_call(call, SW_EVENT_REVERSED, 0);
}
