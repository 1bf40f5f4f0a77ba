#include "rules/chandeliers.h"

#include "dungeon/terrain.h"
#include "rules/combat.h"
#include "rules/dice.h"

void sw_pull_rope(sw_world *world, const sw_object *creature, sw_object *terrain)
{
    if (!sw_is_taut_rope(terrain))
        return;
    if (sw_turn_notes_of(world, creature)->by_chance)
        sw_note_guess(world);
    terrain->state = SW_EMPTY;
    sw_publish(world, SW_EVENT_TUGGED, creature, terrain, 0);
    SW_EACH_OF (other, &world->objects, SW_TERRAIN)
        if (sw_kind_has(other->kind, SW_HANGS) && sw_are_joined(world, terrain, other))
            other->state = SW_PRIMED;
}

void sw_drop_chandelier(sw_world *world, sw_object *terrain)
{
    if (!sw_is_swaying(terrain))
        return;
    const sw_point centre = sw_where(world, terrain);
    const sw_turn_notes *notes = sw_turn_notes_of(world, terrain);
    if (!notes->seen)
        sw_note_guess(world);
    if (sw_is_in_3x3(centre, sw_player_at(world)) && !notes->falling)
        return;
    sw_publish(world, SW_EVENT_CRASHED, terrain, NULL, 0);
    SW_EACH_POINT (at, sw_rect_around(centre, 1)) {
        sw_object *victim = sw_fighter_at(world, at);
        if (victim && !sw_is_over(world))
            sw_harm(world, SW_EVENT_CRUSHED, terrain, victim,
                    sw_roll_against(world, victim, terrain->kind->damage));
    }
    sw_use_up(world, terrain);
}
