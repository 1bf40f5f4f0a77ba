#include "rules/use.h"

#include "dungeon/passage.h"
#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/effect.h"

sw_object *sw_target_at(const sw_world *world, const sw_kind *kind, sw_point at)
{
    sw_object *target = sw_resident(world, at, sw_effect_subject(&kind->effect));
    if (!target || sw_has(world, target, SW_RESETS) || !sw_is_lit(world, at))
        return NULL;
    /* With no distance to keep, it could never be backed into anything. */
    if (sw_effect_has(&kind->effect, SW_PROVOKE) && sw_has(world, target, SW_BLADE_PROOF))
        return NULL;
    return sw_effect_has(&kind->effect, SW_SWAP) &&
                   (!sw_is_within_reach(world, at) || sw_has(world, target, SW_HOMEBOUND))
               ? NULL
               : target;
}

void sw_use(sw_world *world, const sw_kind *kind, sw_point at)
{
    sw_object *target = sw_target_at(world, kind, at);
    sw_run *run = &world->run;
    const int left =
        kind->slot ? kind->charges - ++run->uses[kind->index] : --run->pack[kind->index];
    sw_bus_publish(world->bus, (sw_event){.type = SW_EVENT_USED,
                                          .actor = sw_party_of(sw_player(world)),
                                          .target.kind = kind,
                                          .at = sw_player_at(world),
                                          .amount = left});
    sw_apply(world, &kind->effect, target ? target : sw_player(world));
}
