#include "rules/tasks.h"

static sw_object *gate_of(const sw_world *world, const sw_task *task)
{
    SW_EACH_OF (gate, &world->objects, SW_GATE)
        if (gate->circuit == task->circuit)
            return gate;
    return NULL;
}

const sw_task *sw_task_in_hand(const sw_world *world)
{
    const int room = sw_room_at(world->plan, sw_player_at(world));
    const sw_task *task = room == SW_NO_ROOM ? NULL : &world->plan->tasks[room];
    return task && task->until && gate_of(world, task) ? task : NULL;
}

void sw_open_task_gates(sw_world *world, const sw_task *task)
{
    sw_object *gate;
    sw_publish(world, SW_EVENT_TASK_DONE, sw_player(world), NULL, 0);
    while ((gate = gate_of(world, task)) != NULL)
        sw_remove(world, gate);
}

void sw_watch_task(sw_world *world, const sw_event *event)
{
    const sw_task *task = sw_task_in_hand(world);
    if (task && event->type == task->unless)
        gate_of(world, task)->state = SW_EMPTY;
    else if (task && event->type == task->until && !sw_is_task_spoilt(world))
        sw_open_task_gates(world, task);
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
