#include "player/route_cost.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/draughts.h"

enum {
    WAIT_COST = 2, /* less than a step, so that she waits instead of pacing */
    HARM_COST = 600,
    DELAY_COST = 18,
    UNSEEN_COST = 300, /* of sliding into the unknown */
};

/* A creature or timed thing does not block a step, since she can fight it or wait. It does still
 * stop a slide. */
static bool is_temporary(const sw_world *world, const sw_object *resident, sw_column column)
{
    (void)world;
    return column == SW_AS_PLAYER && (sw_is_creature(resident->kind) || resident->timer);
}

sw_mover sw_route_mover(const sw_world *world)
{
    return (sw_mover){sw_player(world), SW_AS_PLAYER, is_temporary};
}

static bool has_live_spikes(const sw_route_costs *costs, const sw_object *resident)
{
    return sw_arbitrate(resident->kind->class_, SW_AS_PLAYER).action == SW_DO_HURT &&
           resident->state != SW_HELD &&
           !sw_has(costs->world, sw_player(costs->world), SW_SPIKE_PROOF);
}

bool sw_harms_traveller(const sw_route_costs *costs, const sw_object *resident)
{
    return has_live_spikes(costs, resident) ||
           (sw_arbitrate(resident->kind->class_, SW_AS_PLAYER).action == SW_DO_TREAD &&
            sw_effect_ails(&resident->kind->effect));
}

/* No generated level makes her cross such fire, so no route does. */
static bool burns_for_good(const sw_object *resident)
{
    return sw_terrain_has(resident, SW_BURNS) && !resident->timer;
}

/* Fire that will go out, and a rope that she may want later. */
static bool is_better_avoided(const sw_object *resident)
{
    return sw_coming_burn(resident) || sw_is_taut_rope(resident);
}

/* Fire that will go out and a swaying chandelier count only in the coming turn, so that she waits
 * at their edge. Her memory of one does not count, or she might wait for ever. */
int sw_cost_of_first_stop(const sw_route_costs *costs, sw_point at)
{
    SW_EACH_OF (terrain, &costs->world->objects, SW_TERRAIN) {
        const sw_point there = sw_where(costs->world, terrain);
        const bool burns = sw_coming_burn(terrain) && !burns_for_good(terrain);
        const bool falls = sw_is_swaying(terrain);
        if (costs->view->lit[sw_grid_index(there)] &&
            ((burns && sw_same_point(there, at)) || (falls && sw_is_in_3x3(there, at))))
            return HARM_COST;
    }
    return 0;
}

static int cost_of_meeting(const sw_route_costs *costs, const sw_object *resident, sw_point at)
{
    const sw_ruling ruling = sw_arbitrate(resident->kind->class_, SW_AS_PLAYER);
    if (sw_harms_traveller(costs, resident) || sw_is_rope_under_its_load(costs->world, resident))
        return HARM_COST;
    if (ruling.action == SW_DO_SNARE || is_better_avoided(resident) ||
        (ruling.verdict == SW_REFUSE && resident->timer) ||
        (sw_has(costs->world, resident, SW_PEACEFUL) && !resident->mind.angry))
        return DELAY_COST;
    /* A monster only breaks ties. It copies her step, so a detour round it would never end. */
    return sw_is(resident, SW_MONSTER) && sw_distance(at, costs->view->status.at) == 1;
}

static bool has_spikes_rising(const sw_route_costs *costs, sw_point at, int phase, int next)
{
    SW_EACH_RESIDENT (resident, costs->world, at)
        if (has_live_spikes(costs, resident) && sw_spikes_by_clock(resident, phase) != SW_RAISED &&
            sw_spikes_by_clock(resident, next) == SW_RAISED)
            return true;
    return false;
}

/* The cost of a walk, in a turn that takes the spikes' clock from `phase` to `next`. */
static int cost_of(const sw_route_costs *costs, const sw_walk *walk, int phase, int next)
{
    int cost = (walk->step.length ? SW_STEP_COST : WAIT_COST) + (walk->unseen ? UNSEEN_COST : 0);
    if (!walk->possible || (walk->unseen && !costs->exploring) ||
        has_spikes_rising(costs, walk->end, phase, next))
        return SW_NO_WAY;
    for (int i = 0; i < walk->length; i++) {
        const sw_point at = sw_walk_tile(walk, i);
        SW_EACH_RESIDENT (resident, costs->world, at) {
            if (burns_for_good(resident) || (has_live_spikes(costs, resident) &&
                                             sw_spikes_by_clock(resident, phase) == SW_RAISED))
                return SW_NO_WAY;
            cost += cost_of_meeting(costs, resident, at);
        }
    }
    return cost;
}

static bool acts_when_she_is_at(const sw_world *world, const sw_object *source, sw_point her)
{
    const sw_point at = sw_where(world, source);
    return sw_is_vent_in_room(world->plan, source, at, her) || sw_is_lit_from(world, her, at);
}

int sw_cost_of_turn(const sw_route_costs *costs, sw_point from, const sw_walk *walk, int phase,
                    int next, sw_point *end)
{
    int cost = cost_of(costs, walk, phase, next);
    *end = walk->end;
    if (!costs->beats || cost == SW_NO_WAY)
        return cost;
    const sw_mover her = sw_route_mover(costs->world);
    const sw_ride ride = sw_ask_ride(costs->world, costs->beats, her, walk, phase,
                                     sw_draught_strength(costs->world));
    if (!ride.count || !acts_when_she_is_at(costs->world, ride.source, from))
        return cost;
    *end = ride.end;
    for (int i = 0; i < ride.count; i++) {
        const sw_walk pushed = {.drift = ride.passages[i],
                                .length = ride.passages[i].length,
                                .end = ride.passages[i].landing,
                                .possible = true};
        const int more = cost_of(costs, &pushed, phase, next);
        if (more == SW_NO_WAY)
            return SW_NO_WAY;
        cost += more - WAIT_COST;
    }
    return cost;
}
