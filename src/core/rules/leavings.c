#include "rules/leavings.h"

#include "rules/bare_floor.h"

static void add_leaving(sw_chain *chain, sw_leaving leaving)
{
    if (chain->leaving_count < SW_MAX_LEAVINGS)
        chain->leavings[chain->leaving_count++] = leaving;
}

void sw_leave(sw_verb_call call)
{
    add_leaving(&call.world->now.chain, (sw_leaving){call.source, call.kind, call.at, false});
}

void sw_queue_leaving(sw_world *world, const sw_kind *kind, sw_point at)
{
    add_leaving(&world->now.chain, (sw_leaving){NULL, kind, at, true});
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
    for (const sw_leaving *leaving = chain->leavings;
         leaving < chain->leavings + chain->leaving_count; leaving++) {
        if (leaving->exact)
            sw_create_on_bare_floor(world, leaving->kind, leaving->at);
        else
            put_down(world, leaving);
    }
    chain->leaving_count = 0;
}
