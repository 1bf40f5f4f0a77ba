#include "rules/leavings.h"

#include "rules/bare_floor.h"

void sw_leave(sw_verb_call call)
{
    sw_chain *chain = &call.world->now.chain;
    if (chain->leaving_count < SW_MAX_LEAVINGS)
        chain->leavings[chain->leaving_count++] = (sw_leaving){call.source, call.kind, call.at};
}

/* If the place is not bare, it tries the tiles beside it, starting with the one furthest from her.
 */
static void put_down(sw_world *world, const sw_leaving *leaving)
{
    const sw_direction away = sw_line_between(sw_player_at(world), leaving->at);
    for (int i = -1; i < SW_DIRECTIONS; i++) {
        const sw_point at = i < 0 ? leaving->at : sw_step(leaving->at, sw_turn_right(away, i));
        if (!sw_create_on_bare_floor(world, leaving->kind, at))
            continue;
        sw_bus_publish(world->bus, (sw_event){SW_EVENT_LEFT_BEHIND,
                                              {.kind = leaving->source},
                                              {.kind = leaving->kind},
                                              .at = at});
        return;
    }
}

void sw_put_down_leavings(sw_world *world)
{
    sw_chain *chain = &world->now.chain;
    for (int i = 0; i < chain->leaving_count; i++)
        put_down(world, &chain->leavings[i]);
    chain->leaving_count = 0;
}
