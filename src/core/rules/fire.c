#include "rules/fire.h"

#include "dungeon/terrain.h"
#include "rules/combat.h"
#include "rules/dice.h"

static bool can_catch(const sw_object *terrain, sw_trait trait)
{
    return sw_terrain_has(terrain, trait) && terrain->kind->becomes &&
           terrain->state == SW_RESTING && !sw_kind_has(terrain->kind, SW_HANGS);
}

void sw_tip_over(sw_world *world, const sw_object *creature, sw_object *terrain)
{
    if (!can_catch(terrain, SW_TIPS))
        return;
    terrain->state = SW_PRIMED;
    sw_publish(world, SW_EVENT_TIPPED, creature, terrain, 0);
}

void sw_catch_fire(sw_world *world, sw_object *terrain)
{
    if (sw_is_smouldering(terrain))
        sw_use_up(world, terrain);
}

/* Two fires on one tile burn only once. */
void sw_burn_occupant(sw_world *world, sw_object *terrain)
{
    const sw_point at = sw_where(world, terrain);
    sw_object *victim = sw_kind_has(terrain->kind, SW_BURNS) ? sw_fighter_at(world, at) : NULL;
    if (!victim || !sw_touches_ground(world, victim) ||
        sw_terrain_at(world, at, SW_BURNS) != terrain)
        return;
    const sw_turn_notes *notes = sw_turn_notes_of(world, terrain);
    if (!notes->seen)
        sw_note_guess(world);
    int damage = sw_roll_against(world, victim, terrain->kind->damage);
    if (sw_is(victim, SW_PLAYER))
        damage = sw_min(damage, notes->burn);
    if (damage > 0)
        sw_harm(world, SW_EVENT_SCORCHED, terrain, victim, damage);
}

static bool is_damp(const sw_world *world, sw_point at)
{
    for (int way = 0; way <= SW_DIRECTIONS; way++)
        if (sw_terrain_at(world, sw_step(at, (sw_direction)way), SW_WET))
            return true;
    return false;
}

/* Fire that a level starts with waits until she has seen it, as its timer does. */
void sw_spread_fire(sw_world *world, sw_object *terrain)
{
    if (!sw_kind_has(terrain->kind, SW_BURNS) || sw_kind_has(terrain->kind, SW_TIPS) ||
        (terrain->timer && !terrain->ticking))
        return;
    for (int way = 0; way <= SW_DIRECTIONS; way++) {
        const sw_point at = sw_step(sw_where(world, terrain), (sw_direction)way);
        SW_EACH_RESIDENT (fuel, world, at)
            if (fuel != terrain && can_catch(fuel, SW_FLAMMABLE) && !is_damp(world, at))
                fuel->state = SW_PRIMED;
    }
}
