#include "rules/tasks.h"

#include "rules/errand.h"
#include "rules/verbs_of_items.h"

static sw_object *gate_of(const sw_world *world, const sw_task *task)
{
    SW_EACH_OF (gate, &world->objects, SW_GATE)
        if (gate->circuit == task->circuit)
            return gate;
    return NULL;
}

bool sw_is_task_waiting(const sw_world *world, int room)
{
    const sw_task *task = &world->plan->tasks[room];
    return task->until && gate_of(world, task);
}

const sw_task *sw_task_in_hand(const sw_world *world)
{
    const int room = sw_room_at(world->plan, sw_player_at(world));
    return room != SW_NO_ROOM && sw_is_task_waiting(world, room) ? &world->plan->tasks[room] : NULL;
}

static void dismiss_monsters(sw_world *world)
{
    const int room = sw_room_at(world->plan, sw_player_at(world));
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        if (sw_room_at(world->plan, sw_where(world, monster)) != room)
            continue;
        sw_publish(world, SW_EVENT_VANISHED, monster, NULL, 0);
        sw_remove(world, monster);
    }
}

void sw_finish_task(sw_world *world)
{
    const sw_task *task = sw_task_in_hand(world);
    const sw_plan *plan = world->plan;
    sw_object *gate;
    dismiss_monsters(world);
    if (plan->errand && task == &plan->tasks[plan->errand_room] && sw_is_errand_pending(world))
        sw_unbar((sw_verb_call){world, sw_player(world), .from_death = true});
    world->run.leaps_spent = 0;
    sw_publish(world, SW_EVENT_TASK_DONE, sw_player(world), NULL, 0);
    while ((gate = gate_of(world, task)) != NULL)
        sw_remove(world, gate);
}

/* Two events are named as a lesson's author would name them: any lever is pulled, whatever it
 * works, and any item is taken, wherever she puts it. */
static bool counts_as(sw_event_type type, sw_event_type named)
{
    if (named == SW_EVENT_PULLED && type == SW_EVENT_THROWN)
        return true;
    if (named == SW_EVENT_TOOK && (type == SW_EVENT_PACKED || type == SW_EVENT_EQUIPPED))
        return true;
    return type == named;
}

/* The first gate's state says how the attempt stands: pulled if done, and empty if spoilt. */
void sw_watch_task(sw_world *world, const sw_event *event)
{
    const sw_task *task = sw_task_in_hand(world);
    sw_object *gate = task ? gate_of(world, task) : NULL;
    if (!gate || gate->state != SW_RESTING)
        return;
    /* The exact name wins, so that `until = pulled` can go with `unless = thrown`. */
    if (event->type != task->unless && counts_as(event->type, task->until))
        gate->state = SW_PULLED;
    else if (counts_as(event->type, task->unless))
        gate->state = event->type == task->until ? SW_PULLED : SW_EMPTY;
}

void sw_settle_task(sw_world *world)
{
    const sw_task *task = sw_task_in_hand(world);
    if (task && gate_of(world, task)->state == SW_PULLED)
        sw_finish_task(world);
}

bool sw_is_task_spoilt(const sw_world *world)
{
    const sw_task *task = sw_task_in_hand(world);
    return task && gate_of(world, task)->state == SW_EMPTY;
}

void sw_forgive_task(sw_world *world)
{
    if (sw_is_task_spoilt(world))
        gate_of(world, sw_task_in_hand(world))->state = SW_RESTING;
}
