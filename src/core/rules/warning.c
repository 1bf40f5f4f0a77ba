#include "rules/warning.h"

#include "dungeon/sight.h"
#include "rules/spikes.h"

void sw_note_warnings(sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects) {
        const bool seen =
            !sw_is_invisible(object->kind) && sw_is_in_view(world, sw_where(world, object));
        *sw_turn_notes_of(world, object) = (sw_turn_notes){
            .seen = seen,
            .blow = seen && sw_is(object, SW_MONSTER) ? object->body.strength : 0,
            .rising = seen && sw_is_trembling(object, world->run.turn),
            .poisoned = object->body.poison > 0,
            .has_move = sw_class_of(object->kind)->routine == SW_FOLLOWS_TEMPERAMENT,
        };
    }
}
