#include "rules/draughts.h"

#include "dungeon/beat.h"
#include "dungeon/sight.h"
#include "rules/flinch.h"
#include "rules/wind.h"

int sw_draught_strength(const sw_world *world)
{
    static const int strengths[] = {
        [SW_WIND_SOFT] = 1, [SW_WIND_RISING] = 2, [SW_WIND_GALE] = SW_STRONGEST_DRAUGHT};
    return strengths[sw_wind_now(world)];
}

/* A mod's vent may also hang, and then one that she only remembers may be gone. */
static bool may_have_fallen(const sw_world *world, const sw_object *vent)
{
    return sw_kind_has(vent->kind, SW_HANGS) && sw_is_unseen(world, sw_where(world, vent));
}

/* The creature furthest downwind goes first, so that a line of them moves together. */
void sw_blow_along_row(sw_world *world, const sw_object *vent)
{
    const sw_direction way = sw_draught_direction(vent->kind);
    const sw_point from = sw_where(world, vent);
    const int strength = sw_turn_notes_of(world, vent)->push;
    for (int i = sw_draught_length(world, vent) - 1; i >= 0 && !sw_is_over(world); i--) {
        const sw_point at = sw_stride(from, way, i);
        sw_object *creature = sw_fighter_at(world, at);
        if (!creature || sw_turn_notes_of(world, creature)->carried)
            continue;
        sw_turn_notes_of(world, creature)->carried = true;
        if (may_have_fallen(world, vent))
            sw_note_guess(world);
        const sw_mover blown = sw_blind_mover(world, creature);
        if (sw_ask_entry(world, blown, sw_step(at, way), way).result == SW_ENTERED)
            sw_publish(world, SW_EVENT_CARRIED, vent, creature, 0);
        sw_push_tiles(world, creature, way, strength);
    }
}
