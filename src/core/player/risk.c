#include "player/risk.h"

#include "dungeon/passage.h"
#include "dungeon/sight.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "rules/spikes.h"
#include "rules/wind.h"

static bool may_be_within(const sw_possible_tiles *where, sw_point at, int distance)
{
    for (int i = 0; i < where->count; i++)
        if (sw_distance(where->tiles[i], at) <= distance)
            return true;
    return where->anywhere;
}

void sw_start_possible_tiles(sw_possible_tiles *where, sw_point at)
{
    where->anywhere = false;
    where->count = 1;
    where->tiles[0] = at;
}

static void add_tile(sw_possible_tiles *where, sw_point at)
{
    where->anywhere |= where->count == SW_MAX_POSSIBLE_TILES;
    if (!may_be_within(where, at, 0))
        where->tiles[where->count++] = at;
}

typedef int spike_cost(const sw_world *world, const sw_object *spikes);

/* A lever may free spikes that it now holds, but nothing raises any before she has stopped. */
static int cost_of_entering(const sw_world *world, const sw_object *spikes)
{
    return sw_turn_notes_of(world, spikes)->seen
               ? sw_spike_damage(spikes->state == SW_RAISED ? SW_RAISED : SW_RESTING).high
               : 0;
}

static int cost_of_rising(const sw_world *world, const sw_object *spikes)
{
    return sw_turn_notes_of(world, spikes)->rising ? sw_spike_damage(SW_RAISED).high : 0;
}

static int cost_at(const sw_world *world, sw_point at, spike_cost *cost)
{
    int sum = 0;
    SW_EACH_RESIDENT (resident, world, at)
        sum += sw_is(resident, SW_SPIKES) ? cost(world, resident) : 0;
    return sw_has(world, sw_player(world), SW_SPIKE_PROOF) ? 0 : sum;
}

static int cost_of_worst_tile(const sw_world *world, const sw_possible_tiles *where,
                              spike_cost *cost)
{
    int worst = 0;
    SW_EACH_OF (spikes, &world->objects, SW_SPIKES)
        if (may_be_within(where, sw_where(world, spikes), 0))
            worst = sw_max(worst, cost_at(world, sw_where(world, spikes), cost));
    return worst;
}

static bool may_be_slippery(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_has(world, resident, SW_SLIPPERY))
            return true;
    return sw_is_unseen(world, at);
}

/* A chute may also refuse her, so this only adds to where she may be. It returns the cost of coming
 * out, and of the `tiles` that she may then still be moved. */
static int add_chute_exit(sw_possible_tiles *where, const sw_world *world, sw_point at, int tiles)
{
    const sw_object *chute = sw_chute_at(world, at);
    const sw_object *far_end = chute ? sw_chute_exit(world, chute) : NULL;
    if (!far_end)
        return 0;
    add_tile(where, sw_where(world, far_end));
    where->anywhere |= tiles > 0;
    return cost_at(world, sw_where(world, far_end), cost_of_entering) +
           tiles * cost_of_worst_tile(world, where, cost_of_entering);
}

/* Whatever stands in the way now may be gone by then, so only a wall is sure to stop her. */
int sw_extend_possible_tiles(sw_possible_tiles *where, const sw_world *world, sw_direction way,
                             int tiles)
{
    int worst = where->anywhere ? tiles * cost_of_worst_tile(world, where, cost_of_entering) : 0;
    for (int i = where->count - 1; i >= 0; i--) {
        int cost = 0;
        sw_point at = sw_step(where->tiles[i], way);
        for (int left = tiles; left > 0 && sw_on_grid(at) && sw_tile_at(world->plan, at) != SW_WALL;
             at = sw_step(at, way)) {
            add_tile(where, at);
            cost += cost_at(world, at, cost_of_entering);
            worst = sw_max(worst, cost + add_chute_exit(where, world, at, left - 1));
            left -= !may_be_slippery(world, at);
        }
        worst = sw_max(worst, cost);
    }
    return worst;
}

static int harm_of_move_to_anywhere(const sw_world *world, sw_possible_tiles *where)
{
    where->anywhere = true;
    return cost_of_worst_tile(world, where, cost_of_entering);
}

/* Marks that are still being carried may end up anywhere. */
static bool may_be_marked(const sw_possible_tiles *where, const sw_object *marker)
{
    const sw_marks *marks = &marker->mind.marks;
    for (int i = 0; i < marks->count; i++)
        if (marks->carried || may_be_within(where, sw_mark_tile(marks, i, (sw_point){0, 0}), 0))
            return true;
    return false;
}

static int harm_of_blows_and_marks(const sw_world *world, const sw_possible_tiles *where)
{
    const bool parries = sw_has(world, sw_player(world), SW_BLADE_PROOF);
    int harm = 0;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER) {
        if (!parries && may_be_within(where, sw_where(world, monster), 1))
            harm += sw_turn_notes_of(world, monster)->blow;
        if (may_be_marked(where, monster))
            harm +=
                sw_mark_damage(world, monster->kind).high * (1 + sw_has(world, monster, SW_TWICE));
    }
    return harm;
}

static int harm_of_being_moved_by(const sw_world *world, sw_possible_tiles *where,
                                  const sw_object *monster)
{
    const sw_effect *effect = &monster->kind->at_zero;
    int harm = 0;
    for (int i = 0; i < effect->count; i++) {
        const sw_effect_step *step = &effect->steps[i];
        const bool by_marks = step->verb == SW_REEL || step->verb == SW_REPEL;
        const sw_direction way =
            sw_turn_right(monster->mind.marks.facing, step->verb == SW_REEL ? 2 : 0);
        if (!by_marks && sw_verb_rows[step->verb].moves_her)
            harm += harm_of_move_to_anywhere(world, where);
        else if (by_marks && may_be_marked(where, monster))
            harm += sw_extend_possible_tiles(where, world, way, step->amount.high);
    }
    return harm;
}

static int harm_of_currents(const sw_world *world, sw_possible_tiles *where)
{
    const sw_object *current = NULL;
    const bool known = where->count == 1 && !where->anywhere;
    bool possible = where->anywhere;
    for (int i = 0; i < where->count; i++) {
        current = sw_current_under(world, sw_player(world), where->tiles[i]);
        possible |= current || sw_is_unseen(world, where->tiles[i]);
    }
    if (known && current)
        return sw_extend_possible_tiles(where, world, sw_flow_direction(current->kind), 1);
    return possible ? harm_of_move_to_anywhere(world, where) : 0;
}

/* Only a wall is sure to shelter her. */
static bool may_be_in_row(const sw_world *world, const sw_object *vent, sw_point at)
{
    for (sw_point row = sw_where(world, vent);
         sw_on_grid(row) && sw_tile_at(world->plan, row) != SW_WALL;
         row = sw_step(row, sw_draught_direction(vent->kind)))
        if (sw_same_point(row, at))
            return true;
    return false;
}

/* Adds to `where` the tiles to which a vent or hub may take her from one tile, and returns the
 * cost. */
static int harm_of_beat_from(const sw_world *world, sw_possible_tiles *where,
                             const sw_object *source, sw_point from)
{
    const sw_point hub = sw_where(world, source);
    sw_possible_tiles reached;
    sw_point to;
    if (!sw_is_vent(source)) {
        if (!sw_is_in_3x3(hub, from))
            return 0;
        sw_turned_tile(world, hub, from, &to); /* the wall that it sees may be unseen floor */
        add_tile(where, to);
        return cost_at(world, to, cost_of_entering);
    }
    if (!may_be_in_row(world, source, from))
        return 0;
    sw_start_possible_tiles(&reached, from);
    const int harm = sw_extend_possible_tiles(&reached, world, sw_draught_direction(source->kind),
                                              sw_turn_notes_of(world, source)->push);
    for (int i = 0; i < reached.count; i++)
        add_tile(where, reached.tiles[i]);
    where->anywhere |= reached.anywhere;
    return harm;
}

/* Only one current, draught or turntable moves her in a turn, so this is the worst of them. */
static int harm_of_moving_ground(const sw_world *world, sw_possible_tiles *where)
{
    const int starts = where->count;
    const bool from_anywhere = where->anywhere;
    int worst = harm_of_currents(world, where);
    SW_EACH_OF (source, &world->objects, SW_TERRAIN) {
        const int push = sw_turn_notes_of(world, source)->push;
        if (push && from_anywhere)
            worst = sw_max(worst, push * cost_of_worst_tile(world, where, cost_of_entering));
        for (int i = 0; push && i < starts; i++)
            worst = sw_max(worst, harm_of_beat_from(world, where, source, where->tiles[i]));
    }
    return worst;
}

static bool may_be_near(const sw_possible_tiles *where, sw_point centre)
{
    for (int i = 0; i < where->count; i++)
        if (sw_is_in_3x3(centre, where->tiles[i]))
            return true;
    return where->anywhere;
}

static int harm_of_fire_and_falls(const sw_world *world, const sw_possible_tiles *where)
{
    int burn = 0;
    int falls = 0;
    SW_EACH_OF (terrain, &world->objects, SW_TERRAIN) {
        const sw_turn_notes *notes = sw_turn_notes_of(world, terrain);
        if (notes->burn > burn && may_be_within(where, sw_where(world, terrain), 0))
            burn = notes->burn;
        if (notes->falling && may_be_near(where, sw_where(world, terrain)))
            falls += terrain->kind->damage.high;
    }
    return burn + falls;
}

/* Follows the order of the turn's phases, since each forced move adds tiles on which the later
 * threats may find her. */
int sw_harm_to_come(const sw_world *world, sw_possible_tiles *where, int turn)
{
    int harm = harm_of_blows_and_marks(world, where);
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        harm += monster->mind.count_expired ? harm_of_being_moved_by(world, where, monster) : 0;
    harm += harm_of_moving_ground(world, where);
    harm += harm_of_fire_and_falls(world, where);
    harm += cost_of_worst_tile(world, where, cost_of_rising);
    return harm + sw_turn_notes_of(world, sw_player(world))->poisoned +
           sw_gust_falls_on(world, turn);
}
