#include "bots/duel.h"

#include <limits.h>
#include <stdlib.h>

#include "bots/moves.h"
#include "bots/search.h"
#include "softwind/terrain.h"

enum { FALL = 500, LEAVING = 600, PER_PACE = 20, PACES_FROM_MATCH = 12, ACROSS_ROOM = 16 };

static int promise_of(const sw_duel *d, sw_duel_position at)
{
    const int apart = sw_distance(at.her, at.keeper);
    int nearest = d->bait_count ? INT_MAX : 0;
    if (d->keeper->leads)
        return -PER_PACE * abs(apart - d->keeper->ring);
    if (at.unlit)
        return -PER_PACE * (sw_distance(at.her, d->match->at) + PACES_FROM_MATCH);
    for (int i = 0; i < d->bait_count; i++)
        nearest = sw_min(nearest, sw_distance(at.keeper, d->baits[i]));
    const int to_rope = d->rope ? sw_distance(at.her, d->rope->at) : 0;
    return -PER_PACE * (nearest + 3 * to_rope / 2 + sw_max(0, apart - d->keeper->ring));
}

static int slot_for(sw_duel_position at)
{
    return ((((at.her.x * 13 + at.her.y) * 17 + at.keeper.x) * 19 + at.keeper.y) * 11 + at.turns) %
           SW_REMEMBERED_POSITIONS;
}

static bool is_known(const sw_duel *d, sw_duel_position at)
{
    const sw_duel_position *known = &d->known[slot_for(at)].at;
    return known->turns == at.turns && known->unlit == at.unlit &&
           sw_same_point(known->her, at.her) && sw_same_point(known->keeper, at.keeper);
}

/* One turn in the line being searched. */
typedef struct ply {
    sw_duel_position at; /* after the move that led here */
    int value;           /* of that move */
    bool ends;           /* the keeper fell, so what follows cannot be foreseen */
    int next_move, best;
} ply;

/* Reads the turn that has just been pushed. */
static ply ply_after(const sw_duel *d, sw_duel_position before, sw_forecast turn)
{
    ply next = {{turn.at, before.keeper, before.turns - 1,
                 before.unlit && !sw_same_point(turn.at, d->match->at)},
                .best = INT_MIN};
    sw_motion motion;
    for (int i = 0; sw_lookahead_motion(d->lookahead, i, &motion); i++)
        if (motion.id == d->keeper->id)
            next.at.keeper = motion.to;
    next.ends = turn.falls > 0 && !d->keeper->leads;
    next.value = FALL * turn.falls;
    if (sw_view_tile(d->view, turn.at).room != sw_view_tile(d->view, d->her).room)
        next.value -= LEAVING;
    return next;
}

static int harm_cost(sw_forecast turn)
{
    const sw_forecast harm = {.most = turn.most, .lethal = turn.lethal};
    return sw_herders_turn_value(harm, sw_move(SW_WAIT_MOVE));
}

/* Searches on from `first`, whose turn has been pushed, and pops that. */
static int search(sw_duel *d, ply first)
{
    ply line[SW_MAX_LOOKAHEAD] = {first};
    for (int depth = 0;;) {
        ply *now = &line[depth];
        const bool is_leaf = now->ends || now->at.turns == 0;
        if (!is_leaf && now->next_move == 0 && is_known(d, now->at)) {
            now->best = d->known[slot_for(now->at)].value;
        } else if (is_leaf) {
            now->best = now->ends ? 0 : promise_of(d, now->at);
        } else if (now->next_move < SW_FIRST_LEAP) {
            const sw_command move = sw_move(now->next_move++);
            const sw_forecast turn = now->at.turns > 1 ? sw_lookahead_push(d->lookahead, move)
                                                       : sw_lookahead_push_last(d->lookahead, move);
            if (turn.possible) {
                line[++depth] = ply_after(d, now->at, turn);
                line[depth].value += harm_cost(turn) * d->caution / 100;
            }
            continue;
        } else {
            d->known[slot_for(now->at)].at = now->at;
            d->known[slot_for(now->at)].value = now->best;
        }
        const int value =
            now->value + (now->ends ? 0 : promise_of(d, now->at)) / 4 + now->best * 7 / 8;
        sw_lookahead_pop(d->lookahead);
        if (depth-- == 0)
            return value;
        line[depth].best = sw_max(line[depth].best, value);
    }
}

int sw_duel_value(sw_duel *duel, sw_command command, int turns)
{
    const sw_duel_position start = {duel->her, duel->keeper->at,
                                    1 + sw_min(turns, SW_MAX_LOOKAHEAD - 2), duel->match != NULL};
    const sw_forecast turn = sw_lookahead_push(duel->lookahead, command);
    return turn.possible ? search(duel, ply_after(duel, start, turn)) : 0;
}

static bool is_in_her_room(const sw_view *view, const sw_thing *thing)
{
    return sw_view_tile(view, sw_view_status(view)->at).room == sw_view_tile(view, thing->at).room;
}

bool sw_is_duel(const sw_view *view, const sw_thing *keeper)
{
    return keeper && keeper->felled_by && is_in_her_room(view, keeper);
}

void sw_duel_start(sw_duel *duel, sw_lookahead *lookahead, const sw_view *view,
                   const sw_thing *keeper, int turns_since_fall)
{
    enum { PATIENT_TURNS = 20, LOST_PER_TURN = 10 };
    const sw_thing *thing;
    bool alight = false;
    *duel = (sw_duel){
        lookahead, keeper, view, .her = sw_view_status(view)->at,
        .caution = sw_clamp(100 - LOST_PER_TURN * (turns_since_fall - PATIENT_TURNS), 0, 100)};
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++) {
        if (!is_in_her_room(view, thing))
            continue;
        const sw_terrain_status terrain = sw_view_terrain(view, thing);
        if (terrain.is_trigger)
            *(terrain.becomes ? &duel->match : &duel->rope) = thing;
        alight |= terrain.burns;
        if ((thing->kind == keeper->felled_by || terrain.becomes == keeper->felled_by) &&
            duel->bait_count < SW_MAX_BAITS)
            duel->baits[duel->bait_count++] = thing->at;
    }
    duel->match = alight ? NULL : duel->match;
    sw_lookahead_start_near(lookahead, view, ACROSS_ROOM);
}
