#include "player/exploring.h"

#include "dungeon/arbiter.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "player/lookahead.h"
#include "rules/pack.h"

enum {
    MAX_ROOM_PENALTY = 12,
    HALL_PENALTY = 24,
    GUARD_DISTANCE = 2, /* from a prize */
    /* She goes for a guarded prize only from this close, where she would see any guard. Farther off
     * she would forget the guard, return, and repeat for ever. */
    GUARDED_PRIZE_TURNS = SW_LIGHT_RADIUS - GUARD_DISTANCE
};

/* An unseen part of a room's wall could hide a door, unless the edge of the level is behind it. */
static bool is_outer_wall(const sw_view *view, sw_point from, sw_direction way)
{
    const sw_room *room = sw_view_room(view, sw_view_tile(view, from).room);
    return room && !sw_rect_holds(room->area, sw_step(from, way)) &&
           !sw_rect_holds(sw_plan_area(view->plan), sw_stride(from, way, 2));
}

/* Whether a tile is in a lesson that she has left behind: one whose next room she has seen. */
static bool is_in_past_lesson(const sw_view *view, sw_point at)
{
    const int room = view->status.practice ? sw_room_at(view->plan, at) : SW_NO_ROOM;
    return room != SW_NO_ROOM && view->plan->tasks[room].until &&
           room + 1 < view->plan->room_count && view->rooms_seen[room + 1];
}

bool sw_is_frontier(const sw_view *view, sw_point at)
{
    if (is_in_past_lesson(view, at))
        return false;
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_point next = sw_step(at, way);
        if (sw_on_grid(next) && !sw_has_seen(view, next) && !is_outer_wall(view, at, way))
            return true;
    }
    return false;
}

sw_room_penalties sw_weigh_rooms(const sw_view *view)
{
    sw_room_penalties penalties = {0};
    for (int i = 0; i < SW_MAX_ROOMS; i++) {
        const sw_room *room = sw_view_room(view, i);
        if (!room)
            continue;
        int unseen = 0;
        SW_EACH_POINT (at, room->area)
            unseen += !sw_has_seen(view, at);
        penalties.rooms[i] = sw_min(unseen, MAX_ROOM_PENALTY);
    }
    return penalties;
}

int sw_room_penalty_at(const sw_room_penalties *penalties, const sw_view *view, sw_point at)
{
    const int room = sw_view_tile(view, at).room;
    return room == SW_NO_ROOM ? HALL_PENALTY : penalties->rooms[room];
}

/* A set piece with a bell has monsters. If it has no plate or lever, then monsters and not a gate
 * protect the prize, so it is left while one is near it. */
static bool is_prize_unguarded(const sw_view *view, const sw_thing *prize, int turns)
{
    bool bell = false;
    bool guard = false;
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++) {
        const sw_class class_ = thing->kind->class_;
        if (sw_known(view, thing)->piece != sw_known(view, prize)->piece)
            continue;
        if (sw_kind_has(thing->kind, SW_RESETS))
            bell = true;
        else if (class_ == SW_LEVER || class_ == SW_PLATE)
            return true;
        guard |= class_ == SW_MONSTER && sw_distance(thing->at, prize->at) <= GUARD_DISTANCE;
    }
    return !bell || (!guard && turns <= GUARDED_PRIZE_TURNS);
}

/* Such an item would only pay back the harm of reaching it. */
static bool heals_at_once(const sw_kind *kind)
{
    return !kind->packed && !kind->slot &&
           (sw_effect_has(&kind->effect, SW_HEAL) || sw_effect_has(&kind->effect, SW_MEND));
}

static bool is_worth_fetching(const sw_view *view, const sw_thing *thing, sw_approach approach)
{
    if (sw_arbitrate(thing->kind->class_, SW_AS_PLAYER).action != SW_DO_TAKE ||
        sw_was_put_down(sw_known(view, thing)) || sw_same_point(thing->at, view->status.at) ||
        !sw_has_room_for(view->content, &view->run, thing->kind) ||
        is_in_past_lesson(view, thing->at) || (approach.harmful && heals_at_once(thing->kind)))
        return false;
    return !sw_known(view, thing)->piece ||
           (!approach.harmful && !thing->timer && is_prize_unguarded(view, thing, approach.turns));
}

bool sw_has_item_to_fetch(const sw_view *view, sw_point at, sw_approach approach)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing_at(view, at, i)) != NULL; i++)
        if (is_worth_fetching(view, thing, approach))
            return true;
    return false;
}

bool sw_is_chest_to_open(const sw_view *view, const sw_thing *thing)
{
    return thing->kind->class_ == SW_CHEST && !is_in_past_lesson(view, thing->at) &&
           (thing->state == SW_RESTING ? view->status.keys > 0 && !sw_known(view, thing)->piece
                                       : thing->state != SW_EMPTY);
}

static const sw_kind *obstacle_at(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at) {
        const sw_ruling ruling = sw_arbitrate(resident->kind->class_, SW_AS_PLAYER);
        if (sw_is_creature(resident->kind))
            continue;
        if (ruling.verdict != SW_ACCEPT || resident->kind->flow != SW_STILL ||
            (ruling.action == SW_DO_HURT && resident->state != SW_HELD) ||
            sw_has(world, resident, SW_SLIPPERY) || sw_terrain_has(resident, SW_BURNS))
            return resident->kind;
    }
    return NULL;
}

/* Spreads over the floor in rounds, each of which crosses one more obstacle than the last. */
const sw_kind *sw_what_cuts_off(const sw_view *view)
{
    const sw_world *world = sw_imagined_world(view);
    const sw_kind *latest[SW_GRID_SIZE] = {NULL}; /* the last obstacle on the way to each tile */
    bool reached[SW_GRID_SIZE] = {false};
    int open[SW_GRID_SIZE] = {sw_grid_index(view->status.at)};
    int blocked[SW_GRID_SIZE];
    int open_count = 1;
    int blocked_count = 0;
    reached[open[0]] = true;
    for (int next_blocked = 0; open_count > 0 || next_blocked < blocked_count;) {
        const int tile = open_count > 0 ? open[--open_count] : blocked[next_blocked++];
        const sw_point at = sw_grid_point(tile);
        if (latest[tile] && !sw_refuser(world, at, SW_AS_PLAYER) &&
            (sw_is_frontier(view, at) ||
             sw_has_item_to_fetch(view, at, (sw_approach){.harmful = true})))
            return latest[tile];
        for (sw_direction way = 0; way <= SW_WEST; way++) {
            const sw_point to = sw_step(at, way);
            if (!sw_is_floor(world->plan, to) || reached[sw_grid_index(to)])
                continue;
            const sw_kind *obstacle = obstacle_at(world, to);
            reached[sw_grid_index(to)] = true;
            latest[sw_grid_index(to)] = obstacle ? obstacle : latest[tile];
            if (obstacle)
                blocked[blocked_count++] = sw_grid_index(to);
            else
                open[open_count++] = sw_grid_index(to);
        }
    }
    return NULL;
}
