#include "rules/bare_floor.h"

#include "dungeon/reachability.h"
#include "dungeon/sight.h"

bool sw_is_bare(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (!sw_is_invisible(resident->kind))
            return false;
    return sw_is_floor(world->plan, at);
}

bool sw_create_on_bare_floor(sw_world *world, const sw_kind *kind, sw_point at)
{
    if (!kind)
        return false;
    const bool solid = sw_blocks_player(kind);
    const bool for_good = solid && !kind->lasts;
    if (for_good || sw_is_unseen(world, at))
        sw_note_guess(world);
    if (!sw_is_bare(world, at))
        return false;
    const sw_access before = for_good ? sw_access_from(world, sw_player_at(world)) : (sw_access){0};
    sw_object *made = sw_spawn(world, kind, at);
    if (!made)
        return false;
    made->ticking = made->timer > 0;
    const bool hems_her_in =
        solid && sw_distance(at, sw_player_at(world)) == 1 && !sw_can_step(world);
    if (hems_her_in)
        sw_note_guess(world); /* she may have a step that she has not seen */
    if (hems_her_in ||
        (for_good && sw_is_access_lost(before, sw_access_from(world, sw_player_at(world)))))
        sw_remove(world, made);
    else
        sw_publish(world, SW_EVENT_CREATED, made, NULL, 0);
    return made->kind != NULL;
}

bool sw_find_bare_tile(const sw_world *world, sw_point near, int least_from_her, sw_point *at)
{
    const sw_rect area = sw_rect_around(near, SW_LIGHT_RADIUS);
    int least = SW_GRID_SIZE;
    SW_EACH_POINT (tile, area) {
        if (sw_distance(near, tile) < least &&
            sw_distance(tile, sw_player_at(world)) >= least_from_her &&
            sw_room_at(world->plan, tile) == sw_room_at(world->plan, near) &&
            sw_is_bare(world, tile)) {
            least = sw_distance(near, tile);
            *at = tile;
        }
    }
    return least < SW_GRID_SIZE;
}

bool sw_find_entrance(const sw_world *world, sw_point near, sw_point *at)
{
    return sw_find_bare_tile(world, near, 3, at);
}
