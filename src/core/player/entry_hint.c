#include "player/entry_hint.h"

#include "dungeon/arbiter.h"
#include "rules/spikes.h"

static sw_phrase chest_phrase(const sw_view *view, const sw_thing *chest)
{
    if (chest->state == SW_RESTING)
        return sw_view_status(view)->keys ? SW_SAY_WALK_UNLOCK : SW_SAY_WALK_LOCKED_OUT;
    if (chest->state == SW_OFFERING)
        return SW_SAY_WALK_CHOOSE;
    return chest->state == SW_OPEN ? SW_SAY_WALK_EMPTY : SW_SAY_WALK_EXHAUSTED;
}

sw_phrase sw_entry_phrase(const sw_view *view, const sw_thing *thing)
{
    const sw_ruling ruling = sw_arbitrate(thing->kind->class_, SW_AS_PLAYER);
    switch (ruling.action) {
    case SW_DO_ATTACK:
        return thing->ally ? SW_SAY_WALK_SWAP : SW_SAY_WALK_ATTACK;
    case SW_DO_TAKE:
        return thing->kind->packed || thing->kind->slot ? SW_SAY_WALK_PACK : SW_SAY_WALK_TAKE;
    case SW_DO_OPEN_OR_EMPTY:
        return chest_phrase(view, thing);
    case SW_DO_SEARCH:
        if (sw_kind_has(thing->kind, SW_STAKE))
            return SW_SAY_WALK_BLOCKED;
        if (thing->state == SW_EMPTY)
            return SW_SAY_WALK_EXHAUSTED;
        return thing->glints ? SW_SAY_WALK_SEARCH : SW_SAY_WALK_SEARCH_BARE;
    case SW_DO_PULL:
        return SW_SAY_WALK_PULL;
    case SW_DO_HURT:
        return thing->state == SW_HELD ? SW_SAY_WALK_ON : SW_SAY_WALK_HURT;
    case SW_DO_GREET:
        return SW_SAY_WALK_BUY;
    case SW_DO_SNARE:
        return SW_SAY_WALK_SNARE;
    case SW_DO_ANNOUNCE:
        return SW_SAY_WALK_ANNOUNCE;
    case SW_DO_OPEN:
        return thing->state == SW_OPEN ? SW_SAY_WALK_ON : SW_SAY_WALK_OPEN;
    default:
        return ruling.verdict == SW_ACCEPT ? SW_SAY_WALK_ON : SW_SAY_WALK_BLOCKED;
    }
}

/* Spikes that rise as she arrives hurt twice, and she should be told of both. */
sw_range sw_entry_cost(const sw_thing *thing)
{
    const sw_range now = sw_spike_damage(thing->state);
    const sw_range rising = sw_spike_damage(SW_RAISED);
    return thing->trembling ? (sw_range){now.low + rising.low, now.high + rising.high} : now;
}
