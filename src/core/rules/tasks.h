/* A room's task: its gates stay shut until a certain event happens while she is in it. */
#ifndef SW_RULES_TASKS_H
#define SW_RULES_TASKS_H

#include "dungeon/world.h"

/* Whether a room has a task, and a gate still waits for it. */
bool sw_is_task_waiting(const sw_world *world, int room);

/* The task of the room that she is in, if a gate still waits for it; otherwise NULL. */
const sw_task *sw_task_in_hand(const sw_world *world);

/* Notes whether the event does the task in hand, or spoils it. The first such event counts. */
void sw_watch_task(sw_world *world, const sw_event *event);

/* There must be a task in hand. Opens its gates, sends the room's monsters away, excuses its errand
 * and gives back her leaps, so that nothing of one task can spoil the next. */
void sw_finish_task(sw_world *world);

/* Finishes the task in hand if it has been done. Call it as a turn ends. */
void sw_settle_task(sw_world *world);

/* Whether her attempt at the task in hand has been spoilt. */
bool sw_is_task_spoilt(const sw_world *world);

/* Lets a spoilt attempt go on, for a game that cannot start the room again. */
void sw_forgive_task(sw_world *world);

#endif
