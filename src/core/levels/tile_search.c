#include "levels/tile_search.h"

#include "dungeon/path.h"
#include "dungeon/room.h"
#include "dungeon/terrain.h"

bool sw_has_weak_floor(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_is_weak_floor(resident))
            return true;
    return false;
}

bool sw_is_risky(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at) {
        const sw_entry_action action = sw_arbitrate(resident->kind->class_, SW_AS_PLAYER).action;
        if (action == SW_DO_HURT || sw_coming_burn(resident) ||
            sw_is_rope_under_its_load(world, resident) ||
            (action == SW_DO_TREAD && sw_effect_ails(&resident->kind->effect)))
            return true;
    }
    return sw_has_weak_floor(world, at);
}

bool sw_is_safe_footing(const sw_world *world, sw_point at)
{
    const sw_mover her = {sw_player(world), SW_AS_PLAYER, sw_overlook_creatures};
    return sw_ask_entry(world, her, at, SW_NO_DIRECTION).result == SW_ENTERED &&
           !sw_is_risky(world, at);
}

bool sw_is_clear(const sw_world *world, sw_point at)
{
    return sw_is_safe_footing(world, at) && !sw_resident(world, at, SW_TERRAIN);
}

bool sw_is_vacant(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (!sw_is(resident, SW_ANNOUNCER))
            return false;
    for (int eighth = 0; eighth < 8; eighth++)
        if (sw_resident(world, sw_around(at, eighth), SW_DOOR))
            return false;
    return sw_is_floor(world->plan, at);
}

/* `ring` has a bit for each tile round some centre, as sw_around numbers them. */
static int arcs_in(unsigned ring)
{
    int arcs = 0;
    for (int eighth = 0; eighth < 8; eighth++)
        arcs += (ring >> eighth & 1) && !(ring >> (eighth + 7) % 8 & 1);
    return arcs;
}

/* If the tiles round `at` form one unbroken arc, any walk through it can go round it. That must
 * hold both for a walk that keeps off terrain and for one that crosses it. */
static bool has_way_round(const sw_world *world, sw_point at)
{
    enum { SIDES = 0x55 };
    unsigned safe = 0;
    unsigned clear = 0;
    for (int eighth = 0; eighth < 8; eighth++) {
        const sw_point beside = sw_around(at, eighth);
        if (!sw_is_safe_footing(world, beside))
            continue;
        safe |= 1U << eighth;
        clear |= sw_resident(world, beside, SW_TERRAIN) ? 0 : 1U << eighth;
    }
    return arcs_in(safe) <= 1 && arcs_in(clear) <= 1 && (clear & SIDES);
}

/* Furniture is used from a neighbouring tile, so nothing may be put beside it, or beside floor that
 * gives way. */
static bool touches_furniture(const sw_world *world, sw_point at)
{
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_object *refuser = sw_refuser(world, sw_step(at, way), SW_AS_PLAYER);
        if ((refuser && !sw_is_creature(refuser->kind)) ||
            sw_has_weak_floor(world, sw_step(at, way)))
            return true;
    }
    return false;
}

bool sw_can_obstruct(const sw_world *world, sw_point at)
{
    return sw_is_vacant(world, at) && !touches_furniture(world, at) && has_way_round(world, at);
}

bool sw_find_tile(const sw_world *world, sw_rect area, sw_tile_filter *test, sw_random *random,
                  sw_point *found)
{
    enum { TRIES = 60 };
    for (int i = 0; i < TRIES; i++) {
        found->x = sw_roll(random, area.min.x, area.max.x);
        found->y = sw_roll(random, area.min.y, area.max.y);
        if (test(world, *found))
            return true;
    }
    SW_EACH_POINT (at, area) {
        *found = at;
        if (test(world, at))
            return true;
    }
    return false;
}

static bool suits_furniture(const sw_world *world, sw_point at)
{
    return sw_is_on_room_edge(world->plan, at) && sw_can_obstruct(world, at);
}

bool sw_find_tile_by_wall(const sw_world *world, sw_rect area, sw_random *random, sw_point *found)
{
    return sw_find_tile(world, area, suits_furniture, random, found);
}
