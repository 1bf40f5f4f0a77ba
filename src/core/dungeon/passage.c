#include "dungeon/passage.h"

#include "dungeon/sight.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"

static sw_entry_action action_of(const sw_object *resident, sw_column column)
{
    return sw_arbitrate(resident->kind->class_, column).action;
}

static sw_object *refuser_of(const sw_world *world, sw_mover mover, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (resident != mover.creature &&
            sw_arbitrate(resident->kind->class_, mover.column).verdict != SW_ACCEPT &&
            !(mover.overlooks && mover.overlooks(world, resident, mover.column)))
            return resident;
    return NULL;
}

/* A hazard ends a slide, so one move never meets more than one. */
static bool slides_on(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at) {
        if (sw_class_of(resident->kind)->layer == SW_HAZARD_LAYER)
            return false;
        if (sw_terrain_has(resident, SW_SLIPPERY))
            return true;
    }
    return false;
}

/* Stops a flinch, slide or push from taking a monster out of a room that it must stay in.
 * sw_within_leash does the same for the steps that it chooses. */
static bool is_kept_home(const sw_world *world, sw_mover mover, sw_point at)
{
    return (sw_has(world, mover.creature, SW_HOMEBOUND) || mover.creature->piece) &&
           mover.column == sw_blind_column(world, mover.creature) &&
           sw_room_at(world->plan, at) != sw_room_of(world, mover.creature);
}

/* Whoever would be refused at the far end stays on the near one. */
static void go_down(const sw_world *world, sw_mover mover, const sw_object *chute,
                    sw_passage *passage)
{
    const sw_object *far_end = sw_chute_exit(world, chute);
    if (!far_end)
        return;
    const sw_point at = sw_where(world, far_end);
    mover.column = sw_blind_column(world, mover.creature);
    passage->unseen |= sw_is_unseen(world, at);
    if (is_kept_home(world, mover, at) || refuser_of(world, mover, at))
        return;
    passage->by_chute = true;
    passage->length++;
    passage->landing = at;
}

sw_passage sw_ask_entry(const sw_world *world, sw_mover mover, sw_point tile,
                        sw_direction direction)
{
    sw_passage passage = {.first = tile, .direction = direction};
    for (sw_point at = tile;; at = sw_step(at, direction)) {
        passage.unseen |= sw_is_unseen(world, at);
        if (!sw_is_floor(world->plan, at) || is_kept_home(world, mover, at))
            break;
        passage.obstacle = refuser_of(world, mover, at);
        if (passage.obstacle)
            break;
        passage.length++;
        passage.landing = at;
        if (direction == SW_NO_DIRECTION || !sw_first_resident(world, at) ||
            sw_arbitrate(SW_TERRAIN, mover.column).action != SW_DO_TREAD)
            break;
        const sw_object *chute = sw_chute_at(world, at);
        if (chute)
            go_down(world, mover, chute, &passage);
        if (chute || !slides_on(world, at))
            break;
        passage.slides = true;
        mover.column = sw_blind_column(world, mover.creature);
    }
    if (passage.length > 0)
        passage.result = SW_ENTERED;
    else if (passage.obstacle && action_of(passage.obstacle, mover.column) != SW_DO_NOTHING)
        passage.result = SW_BUMPED;
    return passage;
}

sw_point sw_passage_tile(const sw_passage *passage, int index)
{
    return index == passage->length - 1 ? passage->landing
                                        : sw_stride(passage->first, passage->direction, index);
}

sw_object *sw_current_under(const sw_world *world, const sw_object *creature, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (resident->kind->flow != SW_STILL &&
            action_of(resident, sw_walking_column(world, creature)) == SW_DO_TREAD)
            return resident;
    return NULL;
}

sw_point sw_walk_tile(const sw_walk *walk, int index)
{
    return index < walk->step.length ? sw_passage_tile(&walk->step, index)
                                     : sw_passage_tile(&walk->drift, index - walk->step.length);
}

static sw_walk add_drift(const sw_world *world, sw_mover mover, sw_walk walk)
{
    const sw_object *current = sw_current_under(world, mover.creature, walk.end);
    if (current) {
        const sw_mover carried = {mover.creature, sw_blind_column(world, mover.creature),
                                  mover.overlooks};
        const sw_direction flow = sw_flow_direction(current->kind);
        walk.on_current = true;
        walk.drift = sw_ask_entry(world, carried, sw_step(walk.end, flow), flow);
        walk.end = walk.drift.length ? walk.drift.landing : walk.end;
    }
    walk.length = walk.step.length + walk.drift.length;
    walk.unseen = walk.step.unseen || walk.drift.unseen;
    for (int i = walk.step.length > 0; i < walk.length; i++)
        walk.hits_unwanted_tile |= refuser_of(world, mover, sw_walk_tile(&walk, i)) != NULL;
    return walk;
}

/* Most walks are a single step, and searches ask about so many that it pays to return early. */
sw_walk sw_ask_walk(const sw_world *world, sw_mover mover, sw_point from, sw_point to)
{
    const sw_passage none = {.length = 0};
    const bool waits = sw_same_point(from, to);
    const sw_passage step =
        waits ? none : sw_ask_entry(world, mover, to, sw_line_between(from, to));
    const bool entered = step.result == SW_ENTERED;
    const sw_point end = entered ? step.landing : from;
    if (step.length <= 1 && !sw_current_under(world, mover.creature, end))
        return (sw_walk){step, none, step.length, end, waits || entered, false, false, step.unseen};
    return add_drift(world, mover,
                     (sw_walk){.step = step, .end = end, .possible = waits || entered});
}

bool sw_is_within_reach(const sw_world *world, sw_point to)
{
    const sw_mover leaper = {sw_player(world), SW_AS_HIGH_LEAPING, NULL};
    if (!leaper.creature)
        return false;
    for (sw_point at = sw_player_at(world); !sw_same_point(at, to);) {
        at = sw_step(at, sw_line_between(at, to));
        if (sw_ask_entry(world, leaper, at, SW_NO_DIRECTION).result != SW_ENTERED)
            return false;
    }
    return true;
}
