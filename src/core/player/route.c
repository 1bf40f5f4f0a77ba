/* The cheapest way over what she knows. A place is a tile and a phase of the clock that spikes,
 * draughts and turntables keep, so that waiting for them is part of the route. */
#include "player/route.h"

#include <stdlib.h>

#include "player/exploring.h"
#include "player/lookahead.h"
#include "player/route_cost.h"
#include "rules/edicts.h"
#include "rules/spikes.h"

enum { PLACES = SW_GRID_SIZE * SW_SPIKE_PERIOD, WAIT = SW_NO_DIRECTION };

/* A step or a wait from one tile. Each is worked out once for all phases, which the bots' speed
 * needs. */
typedef struct move {
    sw_point ends[SW_SPIKE_PERIOD]; /* by the phase in which it starts */
    bool achieves_goal[SW_SPIKE_PERIOD];
    bool harmful;
    bool passes_item; /* it crosses `item`, a tile with something that she may want */
    sw_point item;
    int costs[SW_SPIKE_PERIOD]; /* or SW_NO_WAY */
} move;

typedef struct search {
    const sw_view *view;
    const sw_world *world; /* as she imagines it */
    sw_goal goal;
    const sw_ways_back *back; /* or NULL, if she may go one-way */
    sw_room_penalties penalties;
    bool spikes_are_patient;
    sw_route_costs pricing;
    uint16_t costs[PLACES]; /* plus one; 0 is unreached */
    bool has_moves[SW_GRID_SIZE];
    move (*moves)[WAIT + 1]; /* by tile and direction */
    uint8_t first_moves[PLACES];
    bool harmed[PLACES]; /* on the way there */
    bool queued[PLACES];
    uint16_t queue[PLACES]; /* a ring buffer */
    int next, end;
    int best_cost; /* of a way to the goal, or 0 if none has been found */
    int best_move; /* the first move of that way */
} search;

static bool is_goal(const search *s, sw_point at)
{
    if (s->goal.errand == SW_TRAVEL)
        return sw_same_point(at, s->goal.to);
    if (s->goal.errand == SW_TO_WAY_DOWN)
        return sw_resident(s->world, at, SW_WAY_DOWN) != NULL;
    return sw_is_frontier(s->view, at);
}

static int place_of(sw_point at, int phase)
{
    return sw_grid_index(at) * SW_SPIKE_PERIOD + phase % SW_SPIKE_PERIOD;
}

static bool is_cheaper(const search *s, int cost)
{
    return cost <= UINT16_MAX && (!s->best_cost || cost < s->best_cost);
}

static void reach(search *s, int place, int cost, int first_move, bool harmed)
{
    if (s->costs[place] && s->costs[place] <= cost)
        return;
    s->costs[place] = (uint16_t)cost;
    s->first_moves[place] = (uint8_t)first_move;
    s->harmed[place] = harmed;
    if (!s->queued[place]) {
        s->queued[place] = true;
        s->queue[s->end] = (uint16_t)place;
        s->end = (s->end + 1) % PLACES;
    }
}

static int phase_after(const search *s, int phase, int direction)
{
    return phase + (direction == WAIT || !s->spikes_are_patient);
}

static move work_out_move(const search *s, sw_point from, int direction)
{
    const sw_mover her = sw_route_mover(s->world);
    const sw_walk walk = sw_ask_walk(s->world, her, from, sw_step(from, (sw_direction)direction));
    const bool bumps_goal =
        s->goal.errand == SW_TRAVEL && walk.step.result == SW_BUMPED && is_goal(s, walk.step.first);
    const bool exploring = s->goal.errand == SW_EXPLORE;
    const bool is_one_way =
        s->back && (walk.unseen || sw_one_way_cause(s->back, s->world, from, &walk));
    /* Exploring is also served by taking an item in passing, and by sliding into the unknown. */
    const bool achieves_goal = bumps_goal || (exploring && walk.length > 0 && walk.unseen);
    move result = {0};
    for (int i = 0; exploring && i < walk.length; i++) {
        const sw_point at = sw_walk_tile(&walk, i);
        SW_EACH_RESIDENT (resident, s->world, at)
            result.harmful |= sw_harms_traveller(&s->pricing, resident);
        if (!result.passes_item && sw_has_item_to_fetch(s->view, at, (sw_approach){0})) {
            result.passes_item = true;
            result.item = at;
        }
    }
    const bool ends_on_goal = is_goal(s, walk.end);
    for (int phase = 0; phase < SW_SPIKE_PERIOD; phase++) {
        sw_point *end = &result.ends[phase];
        const int cost =
            sw_cost_of_turn(&s->pricing, from, &walk, phase, phase_after(s, phase, direction), end);
        result.costs[phase] = bumps_goal ? SW_STEP_COST : cost;
        if (is_one_way)
            result.costs[phase] = SW_NO_WAY;
        result.achieves_goal[phase] =
            achieves_goal || (sw_same_point(*end, walk.end) ? ends_on_goal : is_goal(s, *end));
    }
    return result;
}

static void consider_goal(search *s, int cost, int first_move)
{
    if (!is_cheaper(s, cost))
        return;
    s->best_cost = cost;
    s->best_move = first_move;
}

static int penalty_cost(const search *s, sw_point at)
{
    return s->goal.errand == SW_EXPLORE
               ? SW_STEP_COST * sw_room_penalty_at(&s->penalties, s->view, at)
               : 0;
}

static void spread(search *s, int place, bool is_start)
{
    const int phase = place % SW_SPIKE_PERIOD;
    const int tile = place / SW_SPIKE_PERIOD;
    for (int direction = 0; !s->has_moves[tile] && direction <= WAIT; direction++)
        s->moves[tile][direction] = work_out_move(s, sw_grid_point(tile), direction);
    s->has_moves[tile] = true;
    for (int i = 0; i <= WAIT; i++) {
        /* Going straight on wins a tie, which makes for fewer changes of direction. */
        const int direction = i == WAIT ? WAIT : (int)sw_turn_right(s->view->status.heading, i);
        const int first_move = is_start ? direction : s->first_moves[place];
        const move *next = &s->moves[tile][direction];
        const sw_point end = next->ends[phase];
        const int cost = s->costs[place] + next->costs[phase] +
                         (is_start ? sw_cost_of_first_stop(&s->pricing, end) : 0);
        if (next->costs[phase] == SW_NO_WAY || !is_cheaper(s, cost))
            continue;
        const sw_approach approach = {cost / SW_STEP_COST, s->harmed[place] || next->harmful};
        if (next->passes_item && sw_has_item_to_fetch(s->view, next->item, approach))
            consider_goal(s, cost, first_move);
        else if (next->achieves_goal[phase])
            consider_goal(s, cost + penalty_cost(s, end), first_move);
        else
            reach(s, place_of(end, phase_after(s, phase, direction)), cost, first_move,
                  approach.harmful);
    }
}

static bool are_spikes_patient(const sw_world *world)
{
    SW_EACH_OF (spikes, &world->objects, SW_SPIKES)
        if (sw_moves_only_on_wait(world, spikes, sw_player_at(world)))
            return true;
    return false;
}

static bool is_blocked_for_now(const sw_view *view, sw_point at)
{
    const sw_thing *thing = sw_view_thing_at(view, at, 0);
    return thing && thing->timer && sw_blocks_player(thing->kind);
}

bool sw_route_with_way_back(const sw_view *view, sw_goal goal, const sw_ways_back *back,
                            sw_command *command)
{
    const sw_status *status = &view->status;
    *command = (sw_command){.type = SW_COMMAND_WAIT};
    if (goal.errand == SW_REST)
        return sw_view_rest_turns(view) > 0;
    if (goal.errand == SW_RUN) {
        *command = (sw_command){.type = SW_COMMAND_STEP, .direction = goal.direction};
        return sw_view_tile(view, sw_step(status->at, goal.direction)).type == SW_FLOOR;
    }
    search s = {.view = view, .world = sw_imagined_world(view), .goal = goal, .back = back};
    if (goal.errand == SW_EXPLORE)
        s.penalties = sw_weigh_rooms(view);
    s.spikes_are_patient = are_spikes_patient(s.world);
    sw_beats beats;
    s.pricing = (sw_route_costs){view, s.world, sw_find_beats(&beats, s.world) ? &beats : NULL,
                                 goal.errand == SW_EXPLORE};
    if (is_goal(&s, status->at))
        return false;
    if (!view->lookahead->route_moves)
        view->lookahead->route_moves = malloc(SW_GRID_SIZE * sizeof *s.moves);
    s.moves = view->lookahead->route_moves;
    if (!s.moves)
        return false;
    const int start = place_of(status->at, status->turn);
    s.costs[start] = 1;
    spread(&s, start, true);
    for (; s.next != s.end; s.next = (s.next + 1) % PLACES) {
        s.queued[s.queue[s.next]] = false;
        spread(&s, s.queue[s.next], false);
    }
    if (s.best_cost > 0 && s.best_move != WAIT &&
        !is_blocked_for_now(view, sw_step(status->at, (sw_direction)s.best_move)))
        *command = (sw_command){.type = SW_COMMAND_STEP, .direction = (sw_direction)s.best_move};
    return s.best_cost > 0;
}

bool sw_view_route(const sw_view *view, sw_goal goal, sw_command *command)
{
    return sw_route_with_way_back(view, goal, NULL, command);
}

/* Poison takes a point a turn, and nothing heals until it has worn off. */
int sw_view_rest_turns(const sw_view *view)
{
    const sw_body *body = &view->status.body;
    const sw_world *world = sw_imagined_world(view);
    const int recovery = sw_recovery_of(world, sw_player(world));
    if (body->health >= body->limit || view->status.wind != SW_WIND_SOFT || recovery == 0)
        return 0;
    return body->poison + (body->limit - body->health + body->poison) * recovery;
}
