#include "rules/mark_escape.h"

#include "dungeon/path.h"
#include "dungeon/terrain.h"
#include "rules/counts.h"
#include "rules/monster.h"
#include "rules/move_order.h"
#include "rules/reactions.h"
#include "rules/warning.h"

enum { ESCAPED = -1 };

/* Where a wait or a step takes her, if she can make it and would not land on live spikes or in
 * fire. */
static bool find_destination(const sw_world *world, sw_direction way, sw_point *destination)
{
    *destination = sw_player_at(world);
    if (way == SW_NO_DIRECTION)
        return true;
    const sw_passage step =
        sw_ask_entry(world, sw_walker(world, sw_player(world)), sw_step(*destination, way), way);
    const sw_object *spikes = sw_resident(world, step.landing, SW_SPIKES);
    *destination = step.landing;
    return step.result == SW_ENTERED && (!spikes || spikes->state == SW_HELD) &&
           !sw_burn_at(world, step.landing);
}

static bool is_beside_monster(const sw_world *world, sw_point at)
{
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_resident(world, sw_step(at, way), SW_MONSTER))
            return true;
    return false;
}

static void make_plain_move(sw_world *world, sw_object *monster)
{
    sw_make_plain_move(world, monster);
    sw_run_chain(world);
}

/* Plays her move and the monsters' answers on a copy of the world. All of them move, since one may
 * leave or take the tile that the carrier wants. */
static int mark_that_strikes(sw_world *world, const sw_object *carrier, sw_direction way,
                             sw_point destination)
{
    sw_bus bus = {0};
    sw_world *trial = sw_trial_copy(world);
    if (!trial)
        return ESCAPED;
    trial->bus = &bus;
    trial->imagined = (sw_imagining){.luck = SW_AT_WORST};
    sw_bus_subscribe(&bus, SW_EVENT_ANY, sw_note_triggers, trial);
    sw_start_chain(trial);
    sw_note_warnings(trial);
    trial->run.turn++;
    trial->run.heading = way == SW_NO_DIRECTION ? world->run.heading : way;
    trial->now.came_from = sw_player_at(world);
    sw_put(trial, sw_player(trial), destination);
    sw_object *twin = sw_in_slot(trial, sw_slot_of(world, carrier));
    twin->mind.count_expired = true;
    if (way == SW_NO_DIRECTION)
        sw_publish(trial, SW_EVENT_WAITED, sw_player(trial), NULL, 0);
    sw_run_chain(trial);
    sw_move_in_order(trial, true, make_plain_move);
    const int mark =
        twin->kind ? sw_find_mark(&twin->mind.marks, sw_where(trial, twin), destination) : ESCAPED;
    sw_bus_close(&bus);
    return mark;
}

/* Tries the wait and then each step. If none escapes, removes the mark that would hit the last one
 * that she can make. */
void sw_ensure_mark_escape(sw_world *world, sw_object *marker)
{
    sw_marks *marks = &marker->mind.marks;
    const bool played_out =
        marks->carried || sw_triggers_of(marker->kind) & SW_TRIGGER_BIT(SW_ON_WAIT);
    int spared = ESCAPED;
    for (int i = 0; i < SW_WALKS; i++) {
        const sw_direction way = (sw_direction)((i + SW_DIRECTIONS) % SW_WALKS);
        sw_point destination;
        if (!find_destination(world, way, &destination))
            continue;
        /* A step next to a monster is no escape, since that would attack her instead. */
        if (played_out && way != SW_NO_DIRECTION && is_beside_monster(world, destination))
            continue;
        spared = played_out ? mark_that_strikes(world, marker, way, destination)
                            : sw_find_mark(marks, sw_where(world, marker), destination);
        if (spared == ESCAPED)
            return;
    }
    marks->points[spared] = marks->points[--marks->count];
    marks->points[marks->count] = (sw_small_point){0};
}
