#include "rules/turntables.h"

#include "dungeon/path.h"
#include "dungeon/sight.h"
#include "dungeon/terrain.h"
#include "rules/move.h"

enum { RIM = 8, QUARTER = 2 };

/* The creature on one tile of the rim, if only another creature could stop it from being turned. */
static sw_relocation rider_on(sw_world *world, sw_point hub, int eighth)
{
    const sw_point from = sw_around(hub, eighth);
    sw_relocation rider = {.creature = sw_fighter_at(world, from)};
    if (!rider.creature || !sw_touches_ground(world, rider.creature) ||
        sw_turn_notes_of(world, rider.creature)->carried)
        return (sw_relocation){0};
    sw_turn_notes_of(world, rider.creature)->carried = true;
    SW_EACH_POINT (at, sw_rect_around(hub, 1))
        if (sw_is_unseen(world, at) || world->imagined.positions_guessed)
            sw_note_guess(world);
    const sw_mover turned = {rider.creature, sw_blind_column(world, rider.creature),
                             sw_overlook_creatures};
    return sw_turned_tile(world, hub, from, &rider.to) &&
                   sw_ask_entry(world, turned, rider.to, SW_NO_DIRECTION).result == SW_ENTERED
               ? rider
               : (sw_relocation){0};
}

/* A rider moves unless the line of riders ahead of it ends at someone who stays. */
static bool has_room(const sw_world *world, const sw_relocation *riders, int eighth)
{
    for (int i = 0; i < RIM && sw_fighter_at(world, riders[eighth].to); i += QUARTER) {
        eighth = (eighth + QUARTER) % RIM;
        if (!riders[eighth].creature)
            return false;
    }
    return true;
}

void sw_turn_turntable(sw_world *world, const sw_object *hub)
{
    sw_relocation riders[RIM];
    sw_relocation moves[RIM];
    int count = 0;
    for (int eighth = 0; eighth < RIM; eighth++)
        riders[eighth] = rider_on(world, sw_where(world, hub), eighth);
    for (int eighth = 0; eighth < RIM; eighth++) {
        if (!riders[eighth].creature || !has_room(world, riders, eighth))
            continue;
        sw_publish(world, SW_EVENT_CARRIED, hub, riders[eighth].creature, 0);
        moves[count++] = riders[eighth];
    }
    sw_move_together(world, moves, count);
}
