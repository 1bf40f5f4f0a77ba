#include "rules/use.h"

#include "dungeon/passage.h"
#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/effect.h"

/* She must see the whole way, or a refusal would tell her what is on it. */
static bool can_swap_with(const sw_world *world, sw_point to)
{
    for (sw_point at = sw_player_at(world); !sw_same_point(at, to);
         at = sw_step(at, sw_line_between(at, to)))
        if (!sw_is_in_view(world, at))
            return false;
    return sw_is_within_reach(world, to);
}

sw_object *sw_target_at(const sw_world *world, const sw_kind *kind, sw_point at)
{
    sw_object *target = sw_resident(world, at, sw_effect_subject(&kind->effect));
    if (!target || sw_has(world, target, SW_RESETS) || !sw_is_in_view(world, at))
        return NULL;
    /* A provoked monster stops flinching, so a blade-proof one could then never be beaten. */
    if (sw_effect_has(&kind->effect, SW_PROVOKE) && sw_has(world, target, SW_BLADE_PROOF))
        return NULL;
    return sw_effect_has(&kind->effect, SW_SWAP) &&
                   (!can_swap_with(world, at) || sw_has(world, target, SW_HOMEBOUND))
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
    sw_apply(world, kind, target ? target : sw_player(world));
}
