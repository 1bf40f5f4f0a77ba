#include "rules/flinch.h"

#include "rules/fight.h"
#include "rules/move.h"
#include "rules/things.h"

static sw_mover blindly(const sw_kind *kind)
{
    return kind->flies ? SW_AS_FLYING : SW_AS_FLINCHING;
}

bool sw_flinch_blindly(sw_world *world, sw_object *monster)
{
    const sw_point at = sw_where(world, monster);
    const sw_point behind = sw_step(at, world->run.heading);
    if (monster->kind->erratic ||
        sw_distance(at, sw_player_at(world)) >= sw_distance(at, world->came_from))
        return false;
    if (!monster->kind->shoves)
        return sw_enter_as(world, monster, behind, blindly(monster->kind)) != SW_BLOCKED;
    const bool occupied = sw_resident(world, behind, SW_MONSTER) != NULL;
    const sw_entry_result result = sw_enter_as(world, monster, behind, SW_AS_SHOVING);
    return (occupied ? sw_enter_as(world, monster, behind, blindly(monster->kind)) : result) !=
           SW_BLOCKED;
}

void sw_fall(sw_world *world, sw_object *monster, sw_object *pit)
{
    sw_harm(world, SW_EVENT_FELL, pit, monster, monster->body.health);
    sw_remove(world, pit);
}

void sw_break(sw_world *world, sw_object *monster, sw_object *decor)
{
    sw_publish(world, SW_EVENT_BROKE, monster, decor, 0);
    sw_lay_curse(world, decor, monster);
    sw_destroy(world, decor);
}

void sw_shove(sw_world *world, sw_object *monster, sw_object *other)
{
    sw_publish(world, SW_EVENT_SHOVED, monster, other, 0);
    sw_enter_as(world, other, sw_step(sw_where(world, other), world->run.heading),
                blindly(other->kind));
}
