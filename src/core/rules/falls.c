#include "rules/falls.h"

#include "rules/arena.h"
#include "rules/counts.h"

void sw_take_fall(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim)
{
    sw_turn_notes *notes = sw_turn_notes_of(world, victim);
    /* A leader's `felled-by` is the ground that it walks on, so only sw_lead costs it Health. */
    if (!by || by->kind != victim->kind->felled_by || !notes->seen || notes->felled ||
        sw_kind_has(victim->kind, SW_LEADS)) {
        if (how == SW_EVENT_FELL) /* it must not be left in the pit */
            sw_publish(world, SW_EVENT_RALLIED, by, victim, victim->body.health);
        return;
    }
    notes->felled = true;
    sw_publish(world, how, by, victim, 1);
    if (--victim->body.health == 0)
        return;
    sw_publish(world, SW_EVENT_FELLED, by, victim, victim->body.health);
    sw_dismiss_retinue(world, victim);
    sw_restart_count(victim);
    victim->mind.paused = victim->mind.stuck = true;
}

bool sw_begin_next_dance(sw_world *world, sw_party by, sw_object *victim)
{
    const sw_object before = *victim;
    sw_dismiss_retinue(world, victim);
    if (!before.kind->followed_by)
        return false;
    sw_bus_publish(world->bus, (sw_event){SW_EVENT_CHANGED_DANCE, by, sw_party_of(victim),
                                          .at = sw_where(world, victim)});
    sw_object_become(victim, before.kind->followed_by);
    victim->staging = before.staging;
    victim->mind = (sw_mind){
        .post = before.mind.post, .habit = before.mind.habit, .paused = true, .stuck = true};
    sw_turn_notes_of(world, victim)->felled = true;
    return true;
}
