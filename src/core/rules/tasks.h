/* A room's task: its gates stay shut until a certain event happens while she is in it. */
#ifndef SW_RULES_TASKS_H
#define SW_RULES_TASKS_H

#include "dungeon/world.h"

/* The task of the room that she is in, if a gate still waits for it; otherwise NULL. */
const sw_task *sw_task_in_hand(const sw_world *world);

/* Opens the gates if the event is the one that they wait for, or notes that it spoils the task. */
void sw_watch_task(sw_world *world, const sw_event *event);

void sw_open_task_gates(sw_world *world, const sw_task *task);

/* Whether her attempt at the task in hand has been spoilt. */
bool sw_is_task_spoilt(const sw_world *world);

/* Lets a spoilt attempt go on, for a game that cannot start the room again. */
void sw_forgive_task(sw_world *world);

#endif
