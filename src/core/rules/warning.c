#include "rules/warning.h"

#include "dungeon/sight.h"
#include "dungeon/terrain.h"
#include "rules/draughts.h"
#include "rules/spikes.h"

static void note_terrain(const sw_world *world, const sw_object *terrain, sw_turn_notes *notes)
{
    const bool known =
        notes->seen ||
        sw_is_vent_in_room(world->plan, terrain, sw_where(world, terrain), sw_player_at(world));
    if (known && sw_keeps_beat(terrain) && sw_turns_to_beat(terrain, world->run.turn) == 1)
        notes->push = sw_is_vent(terrain) ? sw_draught_strength(world) : 1;
    if (!notes->seen)
        return;
    notes->burn = sw_coming_burn(terrain);
    notes->falling = sw_is_swaying(terrain);
}

void sw_note_warnings(sw_world *world)
{
    world->now.monster_triggers = 0;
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
        if (seen && sw_is(object, SW_MONSTER))
            world->now.monster_triggers |= sw_triggers_of(object->kind);
        if (sw_is(object, SW_TERRAIN))
            note_terrain(world, object, sw_turn_notes_of(world, object));
    }
}
