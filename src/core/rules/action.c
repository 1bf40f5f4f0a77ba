#include "rules/action.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/bare_floor.h"
#include "rules/combat.h"
#include "rules/dressmaker.h"
#include "rules/effect.h"
#include "rules/move.h"
#include "rules/pack.h"
#include "rules/reactions.h"
#include "rules/spikes.h"
#include "rules/tasks.h"
#include "rules/turn.h"
#include "rules/use.h"
#include "rules/warning.h"

static sw_passage ask(const sw_world *world, sw_column column, sw_point tile,
                      sw_direction direction)
{
    return sw_ask_entry(world, (sw_mover){sw_player(world), column, NULL}, tile, direction);
}

/* A bump that could do nothing at all costs no turn. */
static sw_phrase refuse_step(const sw_world *world, sw_direction direction)
{
    const sw_passage step =
        ask(world, SW_AS_PLAYER, sw_step(sw_player_at(world), direction), direction);
    if (step.result != SW_BLOCKED)
        return SW_SAY_NOTHING;
    const sw_task *task = sw_task_in_hand(world);
    if (task && step.obstacle && sw_is(step.obstacle, SW_GATE) &&
        step.obstacle->circuit == task->circuit)
        return SW_SAY_TASK_FIRST;
    return step.obstacle ? SW_SAY_NO_FOOTING : SW_SAY_WALL;
}

static sw_column leaping_column(const sw_world *world)
{
    return sw_has(world, sw_player(world), SW_HIGH_LEAP) ? SW_AS_HIGH_LEAPING : SW_AS_LEAPING;
}

/* She must see where she lands, or a refusal would tell her what is behind a door. */
static sw_phrase refuse_leap(const sw_world *world, sw_direction direction)
{
    const sw_point over = sw_step(sw_player_at(world), direction);
    const sw_point landing = sw_step(over, direction);
    if (!sw_leaps_left(world))
        return sw_leap_limit(world) ? SW_SAY_NO_LEAPS : SW_SAY_NEVER_LEAPS;
    return ask(world, leaping_column(world), over, direction).result == SW_ENTERED &&
                   sw_is_in_view(world, landing) &&
                   ask(world, SW_AS_PLAYER, landing, direction).result == SW_ENTERED
               ? SW_SAY_NOTHING
               : SW_SAY_NO_ROOM_TO_LEAP;
}

static bool carries(const sw_world *world, const sw_kind *kind)
{
    return kind && world->run.pack[kind->index] > 0;
}

static sw_phrase refuse_use(const sw_world *world, const sw_kind *kind, sw_point at)
{
    if (!carries(world, kind))
        return SW_SAY_NOT_CARRIED;
    if (kind->slot == SW_REGALIA)
        return SW_SAY_ALWAYS_WORN;
    if (kind->slot && world->run.uses[kind->index] >= kind->charges)
        return SW_SAY_SPENT;
    if (sw_kind_is_aimed(kind) && !sw_target_at(world, kind, at))
        return SW_SAY_NO_TARGET;
    return sw_is_of_use(world, &kind->effect) ? SW_SAY_NOTHING : SW_SAY_NO_USE;
}

sw_phrase sw_refusal(const sw_world *world, sw_command command)
{
    if ((unsigned)command.direction >= SW_DIRECTIONS)
        return SW_SAY_UNKNOWN_COMMAND;
    switch (command.type) {
    case SW_COMMAND_WAIT:
        return SW_SAY_NOTHING;
    case SW_COMMAND_STEP:
        return refuse_step(world, command.direction);
    case SW_COMMAND_LEAP:
        return refuse_leap(world, command.direction);
    case SW_COMMAND_USE:
        return refuse_use(world, command.kind, command.at);
    case SW_COMMAND_DROP:
        return carries(world, command.kind) ? SW_SAY_NOTHING : SW_SAY_NOT_CARRIED;
    case SW_COMMAND_CHOOSE:
        return sw_chest_offering(world, command.kind) ? SW_SAY_NOTHING : SW_SAY_NOT_OFFERED;
    case SW_COMMAND_BUY:
        return sw_refuse_purchase(world, command.kind);
    default:
        return SW_SAY_UNKNOWN_COMMAND;
    }
}

/* The monster that she saw ahead of her, or else to her right, or else to her left. */
static sw_object *foe_beside(const sw_world *world, bool must_be_cornered)
{
    static const int quarters[] = {0, 1, 3};
    if (sw_has(world, sw_player(world), SW_UNARMED))
        return NULL;
    for (int i = 0; i < SW_COUNT(quarters) && !sw_is_over(world); i++) {
        const sw_point at =
            sw_step(sw_player_at(world), sw_turn_right(world->run.heading, quarters[i]));
        sw_object *foe = sw_resident(world, at, SW_MONSTER);
        if (foe && sw_turn_notes_of(world, foe)->seen && !sw_has(world, foe, SW_ALLY) &&
            (foe->mind.cornered || !must_be_cornered))
            return foe;
    }
    return NULL;
}

/* `stride` is the count of steps in a line before this one. */
static void step(sw_world *world, sw_direction direction, int stride)
{
    enum { FULL_STRIDE = 3 };
    if (!sw_enter(world, sw_player(world), sw_step(sw_player_at(world), direction)))
        return;
    world->run.stride = (direction == world->run.heading ? stride + 1 : 1) % FULL_STRIDE;
    world->run.heading = direction;
    if (world->run.stride == 0)
        sw_publish(world, SW_EVENT_STRODE, sw_player(world), NULL, 0);
    sw_create_on_bare_floor(world, world->now.leaves_behind, world->now.came_from);
    sw_object *foe = foe_beside(world, true);
    if (foe)
        sw_attack(world, sw_player(world), foe);
}

static void leap(sw_world *world, sw_direction direction)
{
    sw_object *her = sw_player(world);
    world->run.leaps_spent++;
    world->run.heading = direction;
    sw_publish(world, SW_EVENT_LEAPT, her, NULL, 0);
    sw_enter_as(world, her, leaping_column(world), sw_step(world->now.came_from, direction),
                direction);
    sw_enter(world, her, sw_stride(world->now.came_from, direction, 2));
    sw_publish(world, SW_EVENT_LANDED, her, NULL, 0);
    sw_run_chain(world);
    sw_object *foe = foe_beside(world, false);
    if (foe)
        sw_hit(world, her, foe, her->body.strength);
}

void sw_play_turn(sw_world *world, sw_command command)
{
    const int stride = world->run.stride;
    world->run.stride = 0;
    sw_world_sweep(world);
    sw_start_chain(world);
    sw_note_warnings(world);
    world->now.answering = false;
    world->now.kills = 0;
    world->now.started_at = world->now.came_from = sw_player_at(world);
    if (command.type == SW_COMMAND_STEP)
        step(world, command.direction, stride);
    else if (command.type == SW_COMMAND_LEAP)
        leap(world, command.direction);
    else if (command.type == SW_COMMAND_USE)
        sw_use(world, command.kind, command.at);
    else if (command.type == SW_COMMAND_DROP)
        sw_drop(world, command.kind);
    else if (command.type == SW_COMMAND_CHOOSE)
        sw_choose_from_chest(world, command.kind);
    else if (command.type == SW_COMMAND_BUY)
        sw_buy(world, command.kind);
    if (command.type == SW_COMMAND_WAIT)
        sw_publish(world, SW_EVENT_WAITED, sw_player(world), NULL, 0);
    else
        sw_delay_patient_spikes(world);
    sw_finish_turn(world);
}
