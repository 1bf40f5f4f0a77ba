#include "rules/currents.h"

#include "rules/move.h"

static sw_object *next_to_carry(sw_world *world, sw_point at)
{
    sw_object *creature = sw_fighter_at(world, at);
    return creature && !sw_turn_notes_of(world, creature)->carried &&
                   sw_current_under(world, creature, at)
               ? creature
               : NULL;
}

static sw_point downstream_of(const sw_world *world, const sw_object *creature)
{
    const sw_point at = sw_where(world, creature);
    return sw_step(at, sw_flow_direction(sw_current_under(world, creature, at)->kind));
}

/* In a line of creatures the one furthest downstream goes first, so that they move together. */
void sw_carry_downstream(sw_world *world, sw_object *terrain)
{
    sw_object *line[SW_GRID_SIZE];
    int count = 0;
    for (sw_object *creature = next_to_carry(world, sw_where(world, terrain)); creature;
         creature = next_to_carry(world, downstream_of(world, creature))) {
        sw_turn_notes_of(world, creature)->carried = true;
        line[count++] = creature;
    }
    while (count > 0 && !sw_is_over(world)) {
        sw_object *creature = line[--count];
        const sw_object *current =
            creature->kind ? sw_current_under(world, creature, sw_where(world, creature)) : NULL;
        if (!current)
            continue;
        const sw_point to = downstream_of(world, creature);
        const sw_mover carried = sw_blind_mover(world, creature);
        if (sw_ask_entry(world, carried, to, sw_flow_direction(current->kind)).result == SW_ENTERED)
            sw_publish(world, SW_EVENT_CARRIED, current, creature, 0);
        sw_push_once(world, creature, to);
    }
}
