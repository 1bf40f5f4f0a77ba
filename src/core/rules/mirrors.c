#include "rules/mirrors.h"

#include "dungeon/terrain.h"
#include "dungeon/traits.h"
#include "rules/flinch.h"

static const sw_object *mirror_beside(const sw_world *world, sw_point centre)
{
    const sw_rect area = sw_rect_around(centre, 1);
    SW_EACH_POINT (at, area) {
        const sw_object *mirror = sw_terrain_at(world, at, SW_REFLECTS);
        if (mirror && sw_turn_notes_of(world, mirror)->seen)
            return mirror;
    }
    return NULL;
}

bool sw_mirror_her_step(sw_world *world, sw_object *monster)
{
    if (sw_same_point(world->now.came_from, sw_player_at(world)) ||
        !sw_turn_notes_of(world, monster)->seen || sw_has(world, monster, SW_ALLY))
        return false;
    const sw_point at = sw_where(world, monster);
    const sw_object *mirror = mirror_beside(world, at);
    const bool contrary = sw_has(world, monster, SW_CONTRARY) && !monster->mind.angry &&
                          sw_distance(at, sw_player_at(world)) <= sw_ring(world, monster) + 1;
    if (!mirror && !contrary)
        return false;
    const sw_direction way = sw_turn_right(world->run.heading, 2);
    const sw_mover blind = sw_blind_mover(world, monster);
    if (mirror && sw_ask_entry(world, blind, sw_step(at, way), way).result != SW_BLOCKED)
        sw_publish(world, SW_EVENT_MIRRORED, monster, mirror, 0);
    return sw_push_tiles(world, monster, way, 1) != SW_BLOCKED;
}
