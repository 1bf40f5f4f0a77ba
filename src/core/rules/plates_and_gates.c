#include "rules/plates_and_gates.h"

#include "dungeon/reachability.h"
#include "dungeon/traits.h"

void sw_press(sw_world *world, sw_object *creature, sw_object *plate)
{
    (void)world;
    (void)creature;
    plate->state = SW_PULLED;
}

static void give_way(sw_world *world, sw_object *plate)
{
    sw_publish(world, SW_EVENT_CRUMBLED, plate, NULL, 0);
    sw_object_become(plate, plate->kind->leaves);
    sw_put(world, plate, sw_where(world, plate));
}

/* Always false in an imagined world, which knows too little of the level to tell, and in an
 * etude, which she may undo. */
static bool would_wall_her_in(sw_world *world, sw_object *plate)
{
    const sw_kind *kind = plate->kind;
    if (sw_is_imagined(world) || sw_is_etude(world->plan) || kind->leaves->lasts)
        return false;
    const sw_access before = sw_access_from(world, sw_player_at(world));
    plate->kind = kind->leaves;
    const sw_access after = sw_access_from(world, sw_player_at(world));
    plate->kind = kind;
    return sw_is_access_lost(before, after);
}

/* Floor gives way only once it is bare, so that nothing is ever lost with it. */
void sw_release_plate(sw_world *world, sw_object *plate)
{
    const sw_point at = sw_where(world, plate);
    if (plate->state != SW_PULLED)
        return;
    SW_EACH_RESIDENT (resident, world, at)
        if (resident != plate && (plate->kind->leaves ? !sw_is_invisible(resident->kind)
                                                      : sw_is_creature(resident->kind)))
            return;
    if (!plate->kind->leaves)
        plate->state = SW_RESTING;
    else if (!would_wall_her_in(world, plate))
        give_way(world, plate);
}

static bool is_satisfied(const sw_world *world, const sw_object *gate)
{
    int controls = 0;
    SW_EACH_OBJECT (control, &world->objects) {
        if ((!sw_is(control, SW_LEVER) && !sw_is(control, SW_PLATE)) ||
            control->circuit != gate->circuit || sw_has(world, control, SW_RESETS))
            continue;
        if ((control->state == SW_PULLED) == control->backwards)
            return false;
        controls++;
    }
    return controls > 0;
}

void sw_try_gate(sw_world *world, sw_object *gate)
{
    if (!is_satisfied(world, gate))
        return;
    sw_publish(world, SW_EVENT_GATE_OPENED, gate, NULL, 0);
    sw_remove(world, gate);
}
