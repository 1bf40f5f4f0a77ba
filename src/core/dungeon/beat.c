#include "dungeon/beat.h"

#include <string.h>

/* The oldest source comes first, as it does in the rules. */
static void claim(sw_beats *beats, const sw_world *world, const sw_object *source, sw_point at)
{
    if (!sw_is_floor(world->plan, at))
        return;
    int16_t *slot = &beats->sources[sw_grid_index(at)][sw_turns_to_beat(source, 0) - 1];
    if (*slot == SW_NOBODY)
        *slot = (int16_t)sw_slot_of(world, source);
}

bool sw_find_beats(sw_beats *beats, const sw_world *world)
{
    bool any = false;
    SW_EACH_OF (source, &world->objects, SW_TERRAIN) {
        if (!sw_keeps_beat(source))
            continue;
        if (!any)
            memset(beats, SW_NOBODY, sizeof *beats);
        any = true;
        const sw_point at = sw_where(world, source);
        for (int left = sw_is_vent(source) ? sw_draught_length(world, source) : 0; left > 0; left--)
            claim(beats, world, source,
                  sw_stride(at, sw_draught_direction(source->kind), left - 1));
        for (int eighth = 0; eighth < 8 && sw_is_turntable(source); eighth++)
            claim(beats, world, source, sw_around(at, eighth));
    }
    return any;
}

/* Returns whether it got to that very tile, and so may be pushed on. */
static bool add_passage(sw_ride *ride, const sw_world *world, sw_mover mover, sw_point to,
                        sw_direction way)
{
    const sw_passage passage = sw_ask_entry(world, mover, to, way);
    if (passage.result != SW_ENTERED)
        return false;
    ride->passages[ride->count++] = passage;
    ride->end = passage.landing;
    return sw_same_point(ride->end, to);
}

sw_ride sw_ask_ride(const sw_world *world, const sw_beats *beats, sw_mover mover,
                    const sw_walk *walk, int turn, int strength)
{
    const sw_object *source =
        sw_in_slot(world, beats->sources[sw_grid_index(walk->end)][turn % SW_BEAT]);
    sw_ride ride = {source, .end = walk->end};
    sw_point to;
    if (!source || walk->on_current)
        return ride;
    mover.column = sw_blind_column(world, mover.creature);
    if (sw_is_vent(source)) {
        const sw_direction way = sw_draught_direction(source->kind);
        while (ride.count < strength &&
               add_passage(&ride, world, mover, sw_step(ride.end, way), way))
            continue;
    } else if (sw_turned_tile(world, sw_where(world, source), walk->end, &to)) {
        add_passage(&ride, world, mover, to, SW_NO_DIRECTION);
    }
    return ride;
}
