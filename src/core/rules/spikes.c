#include "rules/spikes.h"

#include "dungeon/traits.h"
#include "rules/combat.h"
#include "rules/dice.h"
#include "rules/piece_reset.h"

bool sw_is_trembling(const sw_object *object, int turn)
{
    return sw_is(object, SW_SPIKES) && object->state == SW_RESTING &&
           sw_spikes_by_clock(object, turn + 1) == SW_RAISED;
}

sw_range sw_spike_damage(sw_state state)
{
    if (state == SW_HELD)
        return (sw_range){0, 0};
    return state == SW_RAISED ? (sw_range){4, 7} : (sw_range){1, 1};
}

void sw_tread_on_spikes(sw_world *world, sw_object *creature, sw_object *spikes)
{
    const int damage = sw_roll_against(world, creature, sw_spike_damage(spikes->state));
    const bool unfair = sw_is(creature, SW_PLAYER) && world->now.answering &&
                        !sw_turn_notes_of(world, spikes)->seen;
    if (damage > 0 && !unfair && !sw_has(world, creature, SW_SPIKE_PROOF))
        sw_harm(world, SW_EVENT_SPIKED, spikes, creature, damage);
}

void sw_tread_on_raised_spikes(sw_world *world, sw_object *creature, sw_object *spikes)
{
    if (spikes->state == SW_RAISED)
        sw_tread_on_spikes(world, creature, spikes);
}

/* A lever on no circuit works all spikes. */
static bool works(const sw_object *lever, const sw_object *spikes)
{
    return sw_is(spikes, SW_SPIKES) && (!lever->circuit || lever->circuit == spikes->circuit);
}

static bool works_any(const sw_world *world, const sw_object *lever)
{
    SW_EACH_OBJECT (spikes, &world->objects)
        if (works(lever, spikes))
            return true;
    return false;
}

/* Only she can ring a set piece's bell, or it might be reset with her inside. */
void sw_pull(sw_world *world, sw_object *creature, sw_object *lever)
{
    if (sw_has(world, lever, SW_RESETS)) {
        if (sw_is(creature, SW_PLAYER))
            sw_reset_piece(world, creature, lever);
        return;
    }
    lever->state = lever->state == SW_PULLED ? SW_RESTING : SW_PULLED;
    const sw_event_type type = lever->state == SW_PULLED ? SW_EVENT_PULLED : SW_EVENT_FREED;
    sw_publish(world, works_any(world, lever) ? type : SW_EVENT_THROWN, creature, lever, 0);
}

void sw_shift_spikes(sw_object *spikes, int turns)
{
    spikes->phase = (spikes->phase + SW_SPIKE_PERIOD + turns) % SW_SPIKE_PERIOD;
}

bool sw_moves_only_on_wait(const sw_world *world, const sw_object *spikes, sw_point her)
{
    return sw_has(world, spikes, SW_PATIENT) &&
           sw_room_of(world, spikes) == sw_room_at(world->plan, her);
}

void sw_delay_patient_spikes(sw_world *world)
{
    SW_EACH_OF (spikes, &world->objects, SW_SPIKES) {
        if (!sw_moves_only_on_wait(world, spikes, world->now.came_from))
            continue;
        sw_shift_spikes(spikes, -1);
        sw_turn_notes_of(world, spikes)->rising = false;
    }
}

static void hold_spikes(sw_world *world, const sw_object *lever)
{
    SW_EACH_OBJECT (spikes, &world->objects) {
        if (!works(lever, spikes))
            continue;
        spikes->state = SW_HELD;
        sw_turn_notes_of(world, spikes)->rising = false;
    }
}

static void hold_all_pulled(sw_world *world)
{
    SW_EACH_OF (lever, &world->objects, SW_LEVER)
        if (lever->state == SW_PULLED)
            hold_spikes(world, lever);
}

/* Freed spikes stay down until the clock next moves. Another pulled lever may still hold them. */
void sw_handle_lever_event(sw_world *world, const sw_event *event)
{
    const sw_object *lever = sw_find(world, event->target.id);
    SW_EACH_OBJECT (spikes, &world->objects)
        if (lever && works(lever, spikes))
            spikes->state = SW_RESTING;
    hold_all_pulled(world);
}

void sw_settle_spikes(sw_world *world)
{
    SW_EACH_OF (spikes, &world->objects, SW_SPIKES)
        spikes->state = sw_spikes_by_clock(spikes, world->run.turn);
    hold_all_pulled(world);
}

/* Rising spikes hurt any creature that they would hurt on entering. A creature is always its tile's
 * first resident. */
static void rise(sw_world *world, sw_object *spikes)
{
    sw_object *above = sw_first_resident(world, sw_where(world, spikes));
    if (sw_is_creature(above->kind) && !sw_is_over(world) &&
        sw_arbitrate(SW_SPIKES, sw_walking_column(world, above)).action != SW_DO_NOTHING)
        sw_tread_on_spikes(world, above, spikes);
}

void sw_advance_spikes(sw_world *world, sw_object *spikes)
{
    const sw_state before = spikes->state;
    const bool under_her = sw_same_point(sw_where(world, spikes), sw_player_at(world));
    if (before == SW_HELD ||
        (before == SW_RESTING && under_her && !sw_turn_notes_of(world, spikes)->rising))
        return;
    spikes->state = sw_spikes_by_clock(spikes, world->run.turn);
    if (before != SW_RAISED && spikes->state == SW_RAISED)
        rise(world, spikes);
}
