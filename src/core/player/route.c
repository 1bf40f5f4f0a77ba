/* The cheapest way over what she knows. A place is a tile and a phase of the clock that spikes,
 * draughts and turntables keep, so that waiting for them is part of the route. */
#include "player/route.h"

#include <stdlib.h>

#include "dungeon/beat.h"
#include "dungeon/passage.h"
#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "player/exploring.h"
#include "player/lookahead.h"
#include "rules/draughts.h"
#include "rules/edicts.h"
#include "rules/spikes.h"

enum {
    PLACES = SW_GRID_SIZE * SW_SPIKE_PERIOD,
    WAIT = SW_NO_DIRECTION,
    STEP_COST = 3,
    WAIT_COST = 2, /* less than a step, so that she waits instead of pacing */
    SPIKE_COST = 600,
    DELAY_COST = 18,
    UNSEEN_COST = 300, /* of sliding into the unknown */
    BARRED = -1
};

/* A step or a wait from one tile. Each is worked out once for all phases, which the bots' speed
 * needs. */
typedef struct move {
    sw_point ends[SW_SPIKE_PERIOD]; /* by the phase in which it starts */
    bool achieves_goal[SW_SPIKE_PERIOD];
    bool harmful;
    bool passes_item; /* it crosses `item`, a tile with something that she may want */
    sw_point item;
    int costs[SW_SPIKE_PERIOD]; /* or BARRED */
} move;

typedef struct search {
    const sw_view *view;
    const sw_world *world; /* as she imagines it */
    sw_goal goal;
    const sw_ways_back *back; /* or NULL, if she may go one-way */
    sw_room_penalties penalties;
    bool spikes_are_patient;
    const sw_beats *beats;  /* or NULL, if she knows of no draught or turntable */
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

/* A creature or timed thing does not block a step, since she can fight it or wait. It does still
 * stop a slide. */
static bool is_temporary(const sw_world *world, const sw_object *resident, sw_column column)
{
    (void)world;
    return column == SW_AS_PLAYER && (sw_is_creature(resident->kind) || resident->timer);
}

static bool has_live_spikes(const search *s, const sw_object *resident)
{
    return sw_arbitrate(resident->kind->class_, SW_AS_PLAYER).action == SW_DO_HURT &&
           resident->state != SW_HELD && !sw_has(s->world, sw_player(s->world), SW_SPIKE_PROOF);
}

static bool is_harmful(const search *s, const sw_object *resident)
{
    return has_live_spikes(s, resident) ||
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
static int cost_of_ending_this_turn(const search *s, sw_point at)
{
    SW_EACH_OF (terrain, &s->world->objects, SW_TERRAIN) {
        const sw_point there = sw_where(s->world, terrain);
        const bool burns = sw_coming_burn(terrain) && !burns_for_good(terrain);
        const bool falls = sw_is_swaying(terrain);
        if (s->view->lit[sw_grid_index(there)] &&
            ((burns && sw_same_point(there, at)) || (falls && sw_is_near(there, at))))
            return SPIKE_COST;
    }
    return 0;
}

static int cost_of_meeting(const search *s, const sw_object *resident, sw_point at)
{
    const sw_ruling ruling = sw_arbitrate(resident->kind->class_, SW_AS_PLAYER);
    if (is_harmful(s, resident) || sw_is_rope_under_its_load(s->world, resident))
        return SPIKE_COST;
    if (ruling.action == SW_DO_SNARE || is_better_avoided(resident) ||
        (ruling.verdict == SW_REFUSE && resident->timer) ||
        (sw_has(s->world, resident, SW_PEACEFUL) && !resident->mind.angry))
        return DELAY_COST;
    /* A monster only breaks ties. It copies her step, so a detour round it would never end. */
    return sw_is(resident, SW_MONSTER) && sw_distance(at, s->view->status.at) == 1;
}

static bool has_spikes_rising(const search *s, sw_point at, int phase, int next)
{
    SW_EACH_RESIDENT (resident, s->world, at)
        if (has_live_spikes(s, resident) && sw_spikes_by_clock(resident, phase) != SW_RAISED &&
            sw_spikes_by_clock(resident, next) == SW_RAISED)
            return true;
    return false;
}

/* The cost of a walk, in a turn that takes the spikes' clock from `phase` to `next`. */
static int cost_of(const search *s, const sw_walk *walk, int phase, int next)
{
    int cost = (walk->step.length ? STEP_COST : WAIT_COST) + (walk->unseen ? UNSEEN_COST : 0);
    if (!walk->possible || (walk->unseen && s->goal.errand != SW_EXPLORE) ||
        has_spikes_rising(s, walk->end, phase, next))
        return BARRED;
    for (int i = 0; i < walk->length; i++) {
        const sw_point at = sw_walk_tile(walk, i);
        SW_EACH_RESIDENT (resident, s->world, at) {
            if (burns_for_good(resident) ||
                (has_live_spikes(s, resident) && sw_spikes_by_clock(resident, phase) == SW_RAISED))
                return BARRED;
            cost += cost_of_meeting(s, resident, at);
        }
    }
    return cost;
}

static bool acts_when_she_is_at(const sw_world *world, const sw_object *source, sw_point her)
{
    const sw_point at = sw_where(world, source);
    return sw_is_vent_in_room(world->plan, source, at, her) || sw_is_lit_from(world, her, at);
}

/* The cost of a walk and of any draught or turntable after it, and where they leave her. */
static int cost_with_beat(const search *s, sw_point from, const sw_walk *walk, int phase, int next,
                          sw_point *end)
{
    int cost = cost_of(s, walk, phase, next);
    *end = walk->end;
    if (!s->beats || cost == BARRED)
        return cost;
    const sw_mover her = {sw_player(s->world), SW_AS_PLAYER, is_temporary};
    const sw_ride ride =
        sw_ask_ride(s->world, s->beats, her, walk, phase, sw_draught_strength(s->world));
    if (!ride.count || !acts_when_she_is_at(s->world, ride.source, from))
        return cost;
    *end = ride.end;
    for (int i = 0; i < ride.count; i++) {
        const sw_walk pushed = {.drift = ride.passages[i],
                                .length = ride.passages[i].length,
                                .end = ride.passages[i].landing,
                                .possible = true};
        const int more = cost_of(s, &pushed, phase, next);
        if (more == BARRED)
            return BARRED;
        cost += more - WAIT_COST;
    }
    return cost;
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
    const sw_mover her = {sw_player(s->world), SW_AS_PLAYER, is_temporary};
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
            result.harmful |= is_harmful(s, resident);
        if (!result.passes_item && sw_has_item_to_fetch(s->view, at, (sw_approach){0})) {
            result.passes_item = true;
            result.item = at;
        }
    }
    const bool ends_on_goal = is_goal(s, walk.end);
    for (int phase = 0; phase < SW_SPIKE_PERIOD; phase++) {
        sw_point *end = &result.ends[phase];
        const int cost =
            cost_with_beat(s, from, &walk, phase, phase_after(s, phase, direction), end);
        result.costs[phase] = bumps_goal ? STEP_COST : cost;
        if (is_one_way)
            result.costs[phase] = BARRED;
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
    return s->goal.errand == SW_EXPLORE ? STEP_COST * sw_room_penalty_at(&s->penalties, s->view, at)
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
                         (is_start ? cost_of_ending_this_turn(s, end) : 0);
        if (next->costs[phase] == BARRED || !is_cheaper(s, cost))
            continue;
        const sw_approach approach = {cost / STEP_COST, s->harmed[place] || next->harmful};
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
    s.beats = sw_find_beats(&beats, s.world) ? &beats : NULL;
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
