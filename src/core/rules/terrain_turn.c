#include "rules/terrain_turn.h"

#include "dungeon/terrain.h"
#include "rules/chandeliers.h"
#include "rules/draughts.h"
#include "rules/fire.h"
#include "rules/reactions.h"
#include "rules/turntables.h"

static void keep_beat(sw_world *world, sw_object *terrain)
{
    if (!sw_turn_notes_of(world, terrain)->push)
        return;
    if (sw_is_vent(terrain))
        sw_blow_along_row(world, terrain);
    else
        sw_turn_turntable(world, terrain);
}

static bool has_work(const sw_world *world)
{
    SW_EACH_OF (terrain, &world->objects, SW_TERRAIN)
        if (terrain->state == SW_PRIMED || sw_kind_has(terrain->kind, SW_BURNS) ||
            sw_turn_notes_of(world, terrain)->push)
            return true;
    return false;
}

/* Terrain changes only after it has moved everyone, so that the forecast can count on the ground
 * that she saw. */
void sw_run_terrain_turn(sw_world *world)
{
    static void (*const steps[])(sw_world *, sw_object *) = {
        keep_beat, sw_catch_fire, sw_burn_occupant, sw_drop_chandelier, sw_spread_fire};
    if (!has_work(world))
        return;
    for (int i = 0; i < SW_COUNT(steps); i++) {
        SW_EACH_OF (terrain, &world->objects, SW_TERRAIN)
            if (!sw_is_over(world))
                steps[i](world, terrain);
        sw_run_chain(world);
    }
}
