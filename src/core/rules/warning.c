#include "rules/warning.h"

#include "dungeon/sight.h"
#include "rules/spikes.h"

static bool is_in_sight(const sw_world *world, const sw_object *object)
{
    const sw_point at = sw_where(world, object);
    if (sw_is_invisible(object->kind))
        return false;
    return world->imagined.lit ? world->imagined.lit[sw_grid_index(at)] : sw_is_lit(world, at);
}

void sw_note_warnings(sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects) {
        const bool seen = is_in_sight(world, object);
        *sw_notes_on(world, object) = (sw_notes){
            .seen = seen,
            .blow = seen && sw_is(object, SW_MONSTER) ? object->body.strength : 0,
            .rising = seen && sw_is_trembling(object, world->run.turn),
            .poisoned = object->body.poison > 0,
            .has_move = sw_class_of(object->kind)->routine == SW_FOLLOWS_TEMPERAMENT,
        };
    }
}
