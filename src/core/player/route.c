/* The cheapest way over what she knows. A place is a tile and a phase of the spikes' clock, so that
 * waiting for them is part of the route. */
#include <string.h>

#include "dungeon/arbiter.h"
#include "dungeon/traits.h"
#include "player/lookahead.h"
#include "rules/pack.h"
#include "rules/spikes.h"
#include "softwind/journey.h"

enum {
    PLACES = SW_GRID_SIZE * SW_SPIKE_PERIOD,
    WAIT = SW_DIRECTIONS,
    STEP_COST = 3,
    WAIT_COST = 2, /* so that she marks time by waiting, and not by pacing */
    SPIKE_COST = 600,
    DELAY_COST = 18,
    BARRED = -1
};

typedef struct search {
    const sw_view *view;
    const sw_world *world; /* as she imagines it */
    sw_goal goal;
    uint16_t costs[PLACES]; /* plus one; 0 is unreached */
    uint8_t first_moves[PLACES];
    bool queued[PLACES];
    uint16_t queue[PLACES]; /* a ring */
    int next, end;
    int best; /* the cheapest place at the goal, or -1 */
} search;

static bool borders_unseen(const sw_view *view, sw_point at)
{
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_on_grid(sw_step(at, way)) && !sw_has_seen(view, sw_step(at, way)))
            return true;
    return false;
}

/* Not what she has put down or has no slot for, nor a set piece's prize. */
static bool is_worth_fetching(const sw_view *view, const sw_thing *thing)
{
    return sw_arbitrate(thing->kind->class_, SW_AS_PLAYER).action == SW_DO_TAKE &&
           thing->state != SW_EMPTY && !sw_known(view, thing)->piece &&
           !sw_same_point(thing->at, view->status.at) &&
           sw_has_room_for(view->content, view->run.pack, thing->kind);
}

static bool is_goal(const search *s, sw_point at)
{
    const sw_thing *thing;
    if (s->goal.errand == SW_TRAVEL)
        return sw_same_point(at, s->goal.to);
    for (int i = 0; (thing = sw_view_thing_at(s->view, at, i)) != NULL; i++) {
        if (s->goal.errand == SW_EXPLORE ? is_worth_fetching(s->view, thing)
                                         : thing->kind->class_ == SW_WAY_DOWN)
            return true;
    }
    return s->goal.errand == SW_EXPLORE && borders_unseen(s->view, at);
}

/* Of entering a tile, or of staying on it, in a turn that takes the clock from `phase` to `next`.
 */
static int cost_of(const search *s, sw_point at, int phase, int next, bool entering)
{
    const sw_thing *thing;
    int cost = entering ? STEP_COST : WAIT_COST;
    if (sw_view_tile(s->view, at).type != SW_FLOOR)
        return BARRED;
    for (int i = 0; (thing = sw_view_thing_at(s->view, at, i)) != NULL; i++) {
        const sw_ruling ruling = sw_arbitrate(thing->kind->class_, SW_AS_PLAYER);
        /* A monster only breaks ties. It copies her step, so a detour round it would never end. */
        cost += thing->kind->class_ == SW_MONSTER && !thing->peaceful &&
                sw_distance(at, s->view->status.at) == 1;
        cost += ruling.action == SW_DO_SNARE || (ruling.verdict == SW_REFUSE && thing->timer) ||
                        thing->peaceful
                    ? DELAY_COST
                    : 0;
        if (ruling.verdict == SW_REFUSE && !sw_is_creature(thing->kind) && !thing->timer)
            return s->goal.errand == SW_TRAVEL && ruling.action != SW_DO_NOTHING && is_goal(s, at)
                       ? cost
                       : BARRED;
        if (ruling.action != SW_DO_HURT || thing->state == SW_HELD ||
            sw_has(s->world, sw_player(s->world), SW_SPIKE_PROOF))
            continue;
        const bool up = sw_spikes_by_clock(sw_known(s->view, thing), phase) == SW_RAISED;
        if (up ? entering : sw_spikes_by_clock(sw_known(s->view, thing), next) == SW_RAISED)
            return BARRED;
        cost += entering ? SPIKE_COST : 0;
    }
    return cost;
}

static int place_of(sw_point at, int phase)
{
    return sw_grid_index(at) * SW_SPIKE_PERIOD + phase % SW_SPIKE_PERIOD;
}

static void reach(search *s, sw_point at, int place, int cost, int first_move)
{
    if (cost > UINT16_MAX || (s->costs[place] && s->costs[place] <= cost) ||
        (s->best >= 0 && s->costs[s->best] <= cost))
        return;
    s->costs[place] = (uint16_t)cost;
    s->first_moves[place] = (uint8_t)first_move;
    if (is_goal(s, at)) {
        s->best = place;
    } else if (!s->queued[place]) {
        s->queued[place] = true;
        s->queue[s->end] = (uint16_t)place;
        s->end = (s->end + 1) % PLACES;
    }
}

static void spread(search *s, int place, bool is_start)
{
    const int phase = place % SW_SPIKE_PERIOD;
    const sw_point at = sw_grid_point(place / SW_SPIKE_PERIOD);
    for (int i = 0; i <= WAIT; i++) {
        /* Going straight on wins a tie, which makes for fewer turns of the head. */
        const int move = i == WAIT ? WAIT : (int)sw_turn_right(s->view->status.heading, i);
        const sw_point to = move == WAIT ? at : sw_step(at, (sw_direction)move);
        const int next = phase + (move == WAIT || !s->view->decree ||
                                  !sw_among(s->view->decree->imposes, SW_PATIENT));
        const int cost = cost_of(s, to, phase, next, move != WAIT);
        if (cost != BARRED)
            reach(s, to, place_of(to, next), s->costs[place] + cost,
                  is_start ? move : s->first_moves[place]);
    }
}

static bool is_blocked_for_now(const sw_view *view, sw_point at)
{
    const sw_thing *thing = sw_view_thing_at(view, at, 0);
    return thing && thing->timer &&
           sw_arbitrate(thing->kind->class_, SW_AS_PLAYER).verdict == SW_REFUSE;
}

bool sw_view_route(const sw_view *view, sw_goal goal, sw_command *command)
{
    const sw_status *status = &view->status;
    *command = (sw_command){.type = SW_COMMAND_WAIT};
    if (goal.errand == SW_REST)
        return status->body.health < status->body.limit && status->wind == SW_WIND_SOFT;
    if (goal.errand == SW_RUN) {
        *command = (sw_command){.type = SW_COMMAND_STEP, .direction = goal.direction};
        return sw_view_tile(view, sw_step(status->at, goal.direction)).type == SW_FLOOR;
    }
    search s = {.view = view, .world = sw_imagined_world(view), .goal = goal, .best = -1};
    if (is_goal(&s, status->at))
        return false;
    const int start = place_of(status->at, status->turn);
    s.costs[start] = 1;
    spread(&s, start, true);
    for (; s.next != s.end; s.next = (s.next + 1) % PLACES) {
        s.queued[s.queue[s.next]] = false;
        spread(&s, s.queue[s.next], false);
    }
    if (s.best >= 0 && s.first_moves[s.best] != WAIT &&
        !is_blocked_for_now(view, sw_step(status->at, (sw_direction)s.first_moves[s.best])))
        *command =
            (sw_command){.type = SW_COMMAND_STEP, .direction = (sw_direction)s.first_moves[s.best]};
    return s.best >= 0;
}
