#include "rules/temperament.h"

#include "dungeon/sight.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "rules/spikes.h"

sw_point sw_focus_of(const sw_world *world, const sw_object *monster)
{
    const sw_object *decoy = sw_find(world, world->now.decoy);
    const sw_point her = sw_player_at(world);
    return decoy && sw_distance(her, sw_where(world, monster)) >= sw_max(2, sw_ring(world, monster))
               ? sw_where(world, decoy)
               : her;
}

sw_intent sw_intent_at(const sw_world *world, const sw_object *monster, int distance)
{
    const int ring = sw_ring(world, monster);
    if (sw_has(world, monster, SW_PEACEFUL) && !monster->mind.angry)
        return SW_WANDER;
    if (distance == 1 && !sw_has(world, monster, SW_ALLY) && !sw_has(world, monster, SW_LEADS))
        return SW_STRIKE;
    if (monster->mind.angry)
        return SW_CLOSER;
    if (distance == ring + 1 && ring > 1 && sw_has(world, monster, SW_ORBITS))
        return SW_SAME;
    if (distance <= ring)
        return distance == ring ? SW_SAME : SW_FURTHER;
    return distance <= monster->kind->temperament->notice ? SW_CLOSER : SW_WANDER;
}

bool sw_within_leash(const sw_world *world, const sw_object *monster, sw_point at)
{
    const int home = sw_room_at(world->plan, monster->mind.post);
    if ((monster->mind.habit == SW_STAYS || sw_has(world, monster, SW_HOMEBOUND)) &&
        sw_room_at(world->plan, at) != home && sw_room_of(world, monster) == home)
        return false;
    const int leash = monster->kind->temperament->leash;
    return !leash || sw_distance(at, monster->mind.post) <= leash;
}

/* A diagonal step cannot pass between two walls or pieces of furniture. Creatures do not count. */
static bool is_solid(const sw_world *world, sw_point at)
{
    const sw_object *refuser = sw_refuser(world, at, SW_AS_FLYING);
    return !sw_is_floor(world->plan, at) || (refuser && !sw_is_creature(refuser->kind));
}

static bool would_harm(const sw_world *world, const sw_object *resident, const sw_object *monster)
{
    const sw_entry_action action =
        sw_arbitrate(resident->kind->class_, sw_walking_column(world, monster)).action;
    if (action == SW_DO_TREAD)
        return sw_effect_ails(&resident->kind->effect) || sw_coming_burn(resident) ||
               (sw_kind_has(resident->kind, SW_RELEASES) && resident->state == SW_RESTING);
    return action == SW_DO_HURT_IF_UP && resident->state != SW_HELD &&
           !sw_has(world, monster, SW_SPIKE_PROOF) &&
           (resident->state == SW_RAISED ||
            sw_spikes_by_clock(resident, world->run.turn) == SW_RAISED);
}

bool sw_is_hazardous(const sw_world *world, const sw_object *monster, const sw_walk *walk)
{
    for (int i = 0; i < walk->length; i++)
        SW_EACH_RESIDENT (resident, world, sw_walk_tile(walk, i))
            if (would_harm(world, resident, monster))
                return true;
    return walk->hits_unwanted_tile;
}

/* Adds a step if it is safe and, after any slide, changes the distance in the way that is
 * wanted. */
static void consider(sw_candidates *found, const sw_world *world, const sw_object *monster,
                     sw_point to, int change)
{
    if (found->count > 0 && !sw_has(world, monster, SW_ERRATIC) &&
        !sw_has(world, monster, SW_FLANKS))
        return; /* any other monster takes the first */
    const sw_point focus = sw_focus_of(world, monster);
    const sw_point from = sw_where(world, monster);
    if (sw_sign(sw_distance(focus, to) - sw_distance(focus, from)) != change)
        return;
    const sw_point sides[] = {{from.x, to.y}, {to.x, from.y}};
    const bool diagonal = from.x != to.x && from.y != to.y;
    const bool squeezes = diagonal && is_solid(world, sides[0]) && is_solid(world, sides[1]);
    const sw_walk walk = sw_ask_walk(world, sw_walker(world, monster), from, to);
    if (found->count == 0 || sw_has(world, monster, SW_FLANKS))
        found->unseen |=
            walk.unseen ||
            (diagonal && (sw_is_unseen(world, sides[0]) || sw_is_unseen(world, sides[1])));
    if (!squeezes && walk.possible &&
        sw_sign(sw_distance(focus, walk.step.landing) - sw_distance(focus, from)) == change &&
        (sw_has(world, monster, SW_HEEDLESS) || !sw_is_hazardous(world, monster, &walk)) &&
        sw_within_leash(world, monster, walk.step.landing))
        found->tiles[found->count++] = to;
}

/* Only a diagonal step can keep a Manhattan distance. */
static sw_candidates along_ring(const sw_world *world, const sw_object *monster)
{
    const sw_point her = sw_focus_of(world, monster);
    const sw_point from = sw_where(world, monster);
    const bool anticlockwise = sw_has(world, monster, SW_WIDDERSHINS) != monster->mind.reversed;
    sw_candidates found = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int eighth = 1; eighth < 8; eighth += 2) {
            const sw_point to = sw_around(from, eighth);
            if (sw_is_clockwise(her, from, to) == (pass == anticlockwise))
                consider(&found, world, monster, to, 0);
        }
    }
    return found;
}

/* Her own direction comes first, so that on open floor every monster copies her step. */
static sw_candidates across_ring(const sw_world *world, const sw_object *monster, int change)
{
    static const int quarters[SW_DIRECTIONS] = {0, 1, 3, 2}; /* ahead, right, left, back */
    const sw_point from = sw_where(world, monster);
    sw_candidates found = {0};
    for (int i = 0; i < SW_DIRECTIONS; i++)
        consider(&found, world, monster,
                 sw_step(from, sw_turn_right(world->run.heading, quarters[i])), change);
    return found;
}

sw_candidates sw_candidates_for(const sw_world *world, const sw_object *monster, sw_intent intent)
{
    if (intent == SW_SAME)
        return along_ring(world, monster);
    return across_ring(world, monster, intent == SW_FURTHER ? 1 : -1);
}
