#include "player/chest_stops.h"

#include <limits.h>

#include "dungeon/path.h"
#include "player/exploring.h"
#include "player/lookahead.h"

enum { LONGEST_DETOUR = 20 };

/* A detour for a chest keeps to plain floor, so that it never hurts and can be taken back. */
static bool is_not_plain_floor(const sw_world *world, sw_point at)
{
    const sw_object *spikes = sw_resident(world, at, SW_SPIKES);
    const sw_object *plate = sw_resident(world, at, SW_PLATE);
    return (spikes && spikes->state != SW_HELD) || (plate && plate->kind->leaves) ||
           sw_resident(world, at, SW_TERRAIN);
}

typedef bool chest_test(const sw_view *view, const sw_thing *chest);

static const sw_thing *nearest(const sw_view *view, chest_test *wanted, int most_turns)
{
    const sw_world *world = sw_imagined_world(view);
    const sw_traveller her = {{sw_player(world), SW_AS_PLAYER, sw_overlook_creatures},
                              is_not_plain_floor};
    const sw_thing *best = NULL;
    sw_distances distances;
    bool flooded = false;
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++) {
        if (!sw_is_chest_to_open(view, thing) || (wanted && !wanted(view, thing)))
            continue;
        if (!flooded)
            sw_flood(&distances, world, her, view->status.at);
        flooded = true;
        for (sw_direction way = 0; way <= SW_WEST; way++) {
            const int turns = sw_turns_to(&distances, sw_step(thing->at, way));
            if (turns != SW_UNREACHED && turns <= most_turns) {
                best = thing;
                most_turns = turns - 1;
            }
        }
    }
    return best;
}

const sw_thing *sw_nearest_chest(const sw_view *view)
{
    return nearest(view, NULL, INT_MAX);
}

static bool is_ahead(const sw_view *view, const sw_thing *chest)
{
    const sw_point at = view->status.at;
    const sw_point front = sw_step(at, view->status.heading);
    return chest->lit &&
           (front.x - at.x) * (chest->at.x - at.x) + (front.y - at.y) * (chest->at.y - at.y) >= 0;
}

static int count_chests(const sw_view *view)
{
    int count = 0;
    for (int i = 0; i < view->thing_count; i++)
        count += sw_is_chest_to_open(view, &view->things[i]);
    return count;
}

/* Nothing records which chests she has declined. A monster in sight, recent harm or a chest beside
 * her could interrupt journey after journey, so one that starts then makes no detour. Otherwise she
 * could be sent back and forth. */
static bool may_start_with_chest(const sw_view *view)
{
    for (int i = 0; i < view->thing_count; i++)
        if (view->things[i].kind->class_ == SW_MONSTER)
            return false;
    return !view->suddenly_hurt && !nearest(view, NULL, 0);
}

static bool is_lit(const sw_view *view, const sw_thing *chest)
{
    (void)view;
    return chest->lit;
}

const sw_thing *sw_chest_to_visit(sw_journey *journey, const sw_view *view)
{
    const int known = count_chests(view);
    const bool more = known > journey->chests_known;
    const sw_thing *chest = NULL;
    journey->chests_known = known;
    for (int i = 0; journey->chest && i < view->thing_count; i++)
        if (view->things[i].id == journey->chest)
            return &view->things[i];
    if (journey->steps == 0 && may_start_with_chest(view))
        chest = nearest(view, is_ahead, LONGEST_DETOUR);
    else if (journey->steps > 0 && more)
        chest = nearest(view, view->status.keys > journey->keys ? NULL : is_lit, LONGEST_DETOUR);
    journey->keys = view->status.keys;
    journey->chest = chest ? chest->id : 0;
    return chest;
}
