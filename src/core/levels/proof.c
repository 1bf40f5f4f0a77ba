#include "levels/proof.h"

#include "dungeon/reachability.h"
#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "levels/dead_ends.h"
#include "levels/tile_search.h"

/* Whether four clear tiles lead up to the hazard in a line, so that she can drive a monster onto
 * it. */
static bool has_run_up(const sw_world *world, sw_point hazard)
{
    const int room = sw_room_at(world->plan, hazard);
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        int tiles = 1;
        while (tiles <= 4 && sw_is_clear(world, sw_stride(hazard, way, tiles)) &&
               sw_room_at(world->plan, sw_stride(hazard, way, tiles)) == room)
            tiles++;
        if (tiles > 4)
            return true;
    }
    return false;
}

/* A keeper that is undying or blade-proof needs three means of harm that never run out: spikes, a
 * bottomless pit, and the marks of the monsters that it summons. */
static bool can_be_beaten(const sw_world *world, const sw_object *keeper)
{
    const int room = sw_room_of(world, keeper);
    bool spikes = false;
    bool pit = false;
    if (keeper->staging.in_arena) /* which replaces whatever is used up */
        return true;
    if (!sw_has(world, keeper, SW_UNDYING) && !sw_has(world, keeper, SW_BLADE_PROOF))
        return true;
    SW_EACH_OBJECT (object, &world->objects) {
        if (sw_room_of(world, object) != room || sw_is_invisible(object->kind) ||
            !has_run_up(world, sw_where(world, object)))
            continue;
        spikes |= sw_is(object, SW_SPIKES);
        pit |= sw_is(object, SW_PIT) && sw_has(world, object, SW_BOTTOMLESS);
    }
    return spikes && pit && sw_effect_has(&keeper->kind->at_zero, SW_SUMMON);
}

/* What the keeper drops may land on any safe tile of its room. */
static bool is_all_in_reach(const sw_world *world, const sw_distances *distances, int room)
{
    if (room == SW_NO_ROOM)
        return true;
    SW_EACH_POINT (at, world->plan->rooms[room].area)
        if (sw_room_at(world->plan, at) == room && sw_is_safe_footing(world, at) &&
            !distances->crossed[sw_grid_index(at)])
            return false;
    return true;
}

/* Without terrain that moves or burns her, or floor that gives way, any step can be taken back. */
static bool has_one_way_steps(const sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects)
        if (sw_diverts(object) || sw_keeps_beat(object) || sw_coming_burn(object) ||
            sw_is_weak_floor(object))
            return true;
    return false;
}

/* Spikes can be timed, so she may be made to cross them on her way out, but not fire. */
static bool is_no_way_out(const sw_world *world, sw_point at)
{
    return sw_has_weak_floor(world, at) || sw_burn_at(world, at);
}

static bool has_dead_end(const sw_world *world)
{
    const sw_traveller back = {{sw_player(world), SW_AS_PLAYER, sw_overlook_temporary},
                               is_no_way_out};
    sw_point dead_end;
    return has_one_way_steps(world) && sw_find_dead_end(world, back, &dead_end);
}

bool sw_is_finishable(const sw_world *world)
{
    sw_distances distances;
    bool reached = false;
    bool barred = false;
    bool keeper = false;
    const sw_traveller her = {{sw_player(world), SW_AS_PLAYER, sw_overlook_creatures}, sw_is_risky};
    sw_flood(&distances, world, her, sw_player_at(world));
    SW_EACH_OBJECT (object, &world->objects) {
        const sw_point at = sw_where(world, object);
        if (sw_is(object, SW_WAY_DOWN) && sw_turns_to(&distances, at) == SW_UNREACHED)
            return false;
        if (!distances.crossed[sw_grid_index(at)])
            continue;
        reached |= sw_is(object, SW_WAY_DOWN);
        barred |= object->state == SW_BARRED;
        keeper |= object->kind->gait && sw_is_herding_errand(world->plan->errand);
        keeper |= sw_is(object, SW_MONSTER) && sw_kind_unbars(object->kind) &&
                  can_be_beaten(world, object) &&
                  is_all_in_reach(world, &distances, sw_room_at(world->plan, at));
    }
    return reached && (keeper || !barred) && !has_dead_end(world);
}

/* A pit can be filled, if there is a monster to fill it with. */
static bool can_be_cleared(const sw_world *world, const sw_object *resident, sw_column column)
{
    return sw_overlook_temporary(world, resident, column) ||
           (sw_is(resident, SW_PIT) && sw_has_any(world, SW_MONSTER));
}

void sw_flood_loosely(sw_distances *distances, const sw_world *world, sw_point start)
{
    sw_flood(distances, world,
             (sw_traveller){{sw_player(world), SW_AS_PLAYER, can_be_cleared}, NULL}, start);
}

bool sw_way_down_is_reachable(const sw_world *world)
{
    sw_distances distances;
    bool exists = false;
    sw_flood_loosely(&distances, world, sw_player_at(world));
    SW_EACH_OF (way, &world->objects, SW_WAY_DOWN) {
        if (sw_turns_to(&distances, sw_where(world, way)) != SW_UNREACHED)
            return true;
        exists = true;
    }
    return !exists;
}

bool sw_find_terrain_dead_end(const sw_world *world, sw_point *dead_end)
{
    const sw_traveller her = {{sw_player(world), SW_AS_PLAYER, can_be_cleared}, NULL};
    return sw_has_any(world, SW_WAY_DOWN) && sw_find_dead_end(world, her, dead_end);
}
