#include "rules/listeners.h"

#include "rules/bare_floor.h"
#include "rules/death.h"
#include "rules/effect.h"
#include "rules/move.h"
#include "rules/reactions.h"
#include "rules/spikes.h"
#include "rules/tasks.h"

static void apply_actors_effect(sw_world *world, const sw_event *event)
{
    sw_object *target = sw_find(world, event->target.id);
    /* The real attack may miss. A verb that changes more than the body may leave no event to show
     * that, so the rest of the turn is a guess. */
    if (!sw_effect_is_of_body(&event->actor.kind->effect))
        sw_note_guess(world);
    if (target)
        sw_apply(world, event->actor.kind, target);
}

static void apply_targets_effect(sw_world *world, const sw_event *event)
{
    sw_object *actor = sw_find(world, event->actor.id);
    if (actor)
        sw_apply(world, event->target.kind, actor);
}

static void apply_death_effect(sw_world *world, const sw_event *event)
{
    sw_verb_call call = sw_call_on(world, event->target.kind, sw_player(world));
    call.from_death = true;
    call.at = event->at;
    if (event->target.kind->class_ == SW_MONSTER)
        sw_apply_call(call, &event->target.kind->at_death);
}

static void return_to_post(sw_world *world, const sw_event *event)
{
    sw_object *monster = sw_find(world, event->target.id);
    sw_point place;
    if (!monster)
        return;
    sw_turn_notes_of(world, monster)->by_chance = world->imagined.positions_guessed = true;
    if (sw_find_entrance(world, monster->mind.post, &place))
        sw_enter_as(world, monster, sw_walking_column(world, monster), place, SW_NO_DIRECTION);
}

/* A fall gives back a leap, as a kill does. */
static void recover_from_fall(sw_world *world, const sw_event *event)
{
    return_to_post(world, event);
    sw_give_leap_back(world);
}

typedef void handler(sw_world *world, const sw_event *event);

static handler *const handlers[SW_EVENT_TYPES] = {
    [SW_EVENT_HIT] = apply_actors_effect,      [SW_EVENT_TOOK] = apply_targets_effect,
    [SW_EVENT_TROD] = apply_targets_effect,    [SW_EVENT_DIED] = apply_death_effect,
    [SW_EVENT_FELLED] = recover_from_fall,     [SW_EVENT_CHANGED_DANCE] = recover_from_fall,
    [SW_EVENT_DOWNED] = return_to_post,        [SW_EVENT_RALLIED] = return_to_post,
    [SW_EVENT_PULLED] = sw_handle_lever_event, [SW_EVENT_FREED] = sw_handle_lever_event,
};

void sw_rules_listen(const sw_event *event, void *world)
{
    if (handlers[event->type] && !sw_is_over(world))
        handlers[event->type](world, event);
    sw_note_triggers(event, world);
    sw_watch_task(world, event);
}
