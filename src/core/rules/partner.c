#include "rules/partner.h"

#include "dungeon/traits.h"

enum { CHAPERONE_REACH = 4 };

static int gap(const sw_world *world, const sw_object *first, const sw_object *second)
{
    return sw_distance(sw_where(world, first), sw_where(world, second));
}

const sw_object *sw_nearest_of_its_kind(const sw_world *world, const sw_object *monster)
{
    const sw_object *nearest = NULL;
    SW_EACH_OF (other, &world->objects, SW_MONSTER)
        if (other != monster && other->kind == monster->kind &&
            sw_turn_notes_of(world, other)->seen &&
            (!nearest || gap(world, monster, other) < gap(world, monster, nearest)))
            nearest = other;
    return nearest;
}

bool sw_is_chaperoned(const sw_world *world, const sw_object *monster)
{
    SW_EACH_OF (other, &world->objects, SW_MONSTER)
        if (other != monster && sw_has(world, other, SW_CHAPERONES) &&
            sw_turn_notes_of(world, other)->seen && gap(world, monster, other) <= CHAPERONE_REACH)
            return true;
    return false;
}
