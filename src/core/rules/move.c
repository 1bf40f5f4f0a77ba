#include "rules/move.h"

#include "dungeon/traits.h"
#include "rules/announcer.h"
#include "rules/fight.h"
#include "rules/machinery.h"
#include "rules/pack.h"
#include "rules/spikes.h"
#include "rules/things.h"

static void fall(sw_world *world, sw_object *monster, sw_object *pit)
{
    const bool leaves_load = monster->holds != NULL; /* which must stay on top, within reach */
    sw_harm(world, SW_EVENT_FELL, pit, monster, monster->body.health);
    if (leaves_load || !sw_has(world, pit, SW_BOTTOMLESS))
        sw_remove(world, pit);
}

static void break_decor(sw_world *world, sw_object *monster, sw_object *decor)
{
    sw_publish(world, SW_EVENT_BROKE, monster, decor, 0);
    sw_lay_curse(world, decor, monster);
    sw_destroy(world, decor);
}

static void shove(sw_world *world, sw_object *monster, sw_object *other)
{
    const sw_point at = sw_where(world, other);
    sw_publish(world, SW_EVENT_SHOVED, monster, other, 0);
    sw_push_once(world, other, sw_step(at, sw_line_between(sw_where(world, monster), at)));
}
typedef void action(sw_world *world, sw_object *mover, sw_object *resident);

static action *const actions[SW_ENTRY_ACTIONS] = {
    [SW_DO_ATTACK] = sw_attack,
    [SW_DO_TAKE] = sw_take,
    [SW_DO_OPEN_OR_EMPTY] = sw_open_or_empty,
    [SW_DO_SEARCH] = sw_search,
    [SW_DO_PULL] = sw_pull,
    [SW_DO_HURT] = sw_tread_on_spikes,
    [SW_DO_HURT_IF_UP] = sw_tread_on_raised_spikes,
    [SW_DO_ANNOUNCE] = sw_announce,
    [SW_DO_OPEN] = sw_open_door,
    [SW_DO_FALL] = fall,
    [SW_DO_BREAK] = break_decor,
    [SW_DO_SHOVE] = shove,
    [SW_DO_SNARE] = sw_snare,
    [SW_DO_PRESS] = sw_press,
};

/* Returns whether the cell names any action. */
static bool act(sw_world *world, sw_object *creature, sw_column mover, sw_object *resident)
{
    action *const named = actions[sw_arbitrate(resident->kind->class_, mover).action];
    if (named)
        named(world, creature, resident);
    sw_bus_deliver(world->bus);
    return named != NULL;
}

/* An action may remove its own resident or the mover, and may add residents, which are not asked.
 */
static void act_all(sw_world *world, sw_object *creature, sw_column mover, sw_point at)
{
    const sw_id first_newcomer = world->objects.next_id;
    sw_object *resident = sw_first_resident(world, at);
    while (resident && creature->kind && sw_same_point(sw_where(world, creature), at) &&
           !sw_is_over(world)) {
        sw_object *next = sw_next_resident(world, resident);
        if (resident->kind && resident != creature && resident->id < first_newcomer)
            act(world, creature, mover, resident);
        resident = next;
    }
}

static bool is_gap(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at) {
        const sw_ruling ruling = sw_arbitrate(resident->kind->class_, SW_AS_PLAYER);
        if (ruling.verdict == SW_REFUSE && ruling.action == SW_DO_NOTHING &&
            !sw_is(resident, SW_PLAYER))
            return true;
    }
    return !sw_is_floor(world->plan, at);
}

bool sw_is_within_reach(const sw_world *world, sw_point to)
{
    for (sw_point at = sw_player_at(world); !sw_same_point(at, to);) {
        at = sw_step(at, sw_line_between(at, to));
        if (is_gap(world, at))
            return false;
    }
    return true;
}

static void leave_trail(sw_marks *trail, sw_point left)
{
    enum { LENGTH = 3 };
    trail->count = sw_min(trail->count + 1, LENGTH);
    for (int i = trail->count - 1; i > 0; i--)
        trail->tiles[i] = trail->tiles[i - 1];
    trail->tiles[0] = (uint16_t)sw_grid_index(left);
}

sw_entry_result sw_enter_as(sw_world *world, sw_object *creature, sw_point at, sw_column mover)
{
    if (!sw_is_floor(world->plan, at))
        return SW_BLOCKED;
    sw_object *refuser = sw_refuser(world, at, mover);
    if (refuser)
        return act(world, creature, mover, refuser) ? SW_BUMPED : SW_BLOCKED;
    if (sw_is(creature, SW_PLAYER))
        leave_trail(&world->progress.trail, sw_where(world, creature));
    sw_put(world, creature, at);
    creature->mind.cornered = false;
    sw_publish(world, SW_EVENT_MOVED, creature, NULL, 0);
    act_all(world, creature, mover, at);
    return SW_ENTERED;
}

bool sw_enter(sw_world *world, sw_object *creature, sw_point at)
{
    return sw_enter_as(world, creature, at, sw_walking_column(world, creature)) == SW_ENTERED;
}

/* Into anything but another monster. */
sw_entry_result sw_push_once(sw_world *world, sw_object *monster, sw_point to)
{
    const sw_plan *plan = world->plan;
    if (sw_has(world, monster, SW_HOMEBOUND) &&
        sw_room_at(plan, to) != sw_room_at(plan, sw_where(world, monster)))
        return SW_BLOCKED;
    if (sw_resident(world, to, SW_PLAYER))
        return SW_BLOCKED;
    return sw_enter_as(world, monster, to,
                       sw_has(world, monster, SW_FLIES) ? SW_AS_FLYING : SW_AS_FLINCHING);
}
