#include "rules/move.h"

#include "rules/announcer.h"
#include "rules/fight.h"
#include "rules/flinch.h"
#include "rules/spikes.h"
#include "rules/things.h"

typedef void action(sw_world *world, sw_object *mover, sw_object *resident);

static action *const actions[SW_ACTIONS] = {
    [SW_DO_ATTACK] = sw_attack,
    [SW_DO_TAKE] = sw_take,
    [SW_DO_OPEN_OR_EMPTY] = sw_open_or_empty,
    [SW_DO_SEARCH] = sw_search,
    [SW_DO_PULL] = sw_pull,
    [SW_DO_HURT] = sw_tread_on_spikes,
    [SW_DO_HURT_IF_UP] = sw_tread_on_raised_spikes,
    [SW_DO_ANNOUNCE] = sw_announce,
    [SW_DO_OPEN] = sw_open_door,
    [SW_DO_FALL] = sw_fall,
    [SW_DO_BREAK] = sw_break,
    [SW_DO_SHOVE] = sw_shove,
};

/* Returns whether the cell names any action. */
static bool act(sw_world *world, sw_object *creature, sw_mover mover, sw_object *resident)
{
    action *const named = actions[sw_arbitrate(resident->kind->class_, mover).action];
    if (named)
        named(world, creature, resident);
    return named != NULL;
}

/* An action may remove its own resident or the mover, and may add residents, which are not asked.
 */
static void act_all(sw_world *world, sw_object *creature, sw_mover mover, sw_point at)
{
    const sw_id first_newcomer = world->objects.first_id + (sw_id)world->objects.count;
    sw_object *resident = sw_first_resident(world, at);
    while (resident && creature->kind && !sw_is_over(world)) {
        sw_object *next = sw_next_resident(world, resident);
        if (resident != creature && resident->id < first_newcomer)
            act(world, creature, mover, resident);
        resident = next;
    }
}

sw_entry_result sw_enter_as(sw_world *world, sw_object *creature, sw_point at, sw_mover mover)
{
    if (!sw_is_floor(world->plan, at))
        return SW_BLOCKED;
    sw_object *refuser = sw_refuser(world, at, mover);
    if (refuser)
        return act(world, creature, mover, refuser) ? SW_BUMPED : SW_BLOCKED;
    sw_put(world, creature, at);
    creature->mind.cornered = false;
    sw_publish(world, SW_EVENT_MOVED, creature, NULL, 0);
    act_all(world, creature, mover, at);
    return SW_ENTERED;
}

bool sw_enter(sw_world *world, sw_object *creature, sw_point at)
{
    return sw_enter_as(world, creature, at, sw_mover_of(creature->kind)) == SW_ENTERED;
}
