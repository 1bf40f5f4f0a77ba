#include "player/known_map.h"

#include <string.h>

#include "dungeon/terrain.h"
#include "player/appearance.h"
#include "rules/spikes.h"

void sw_view_remember_tile(sw_view *view, sw_point at)
{
    const int room = sw_room_at(view->plan, at);
    view->status.tiles_seen += !sw_has_seen(view, at);
    view->tiles[sw_grid_index(at)] = view->plan->tiles[sw_grid_index(at)];
    if (room != SW_NO_ROOM)
        view->rooms_seen[room] = true;
}

void sw_view_remember_object(sw_view *view, const sw_world *world, const sw_object *known,
                             sw_point at)
{
    if (view->thing_count == SW_OBJECT_SLOTS)
        return;
    view->known[view->thing_count] = *known;
    view->things[view->thing_count++] = sw_appearance(world, known, at);
}

void sw_view_forget_object(sw_view *view, sw_id id)
{
    int kept = 0;
    for (int i = 0; i < view->thing_count; i++) {
        if (view->things[i].id == id) {
            view->top[sw_grid_index(view->things[i].at)] = 0;
            continue;
        }
        view->known[kept] = view->known[i];
        view->things[kept++] = view->things[i];
    }
    view->thing_count = kept;
}

static void observe_tile(sw_view *view, const sw_world *world, sw_point at)
{
    const bool developer = view->status.developer;
    if (!sw_has_seen(view, at))
        sw_view_remember_tile(view, at);
    SW_EACH_RESIDENT (resident, world, at) {
        if (sw_is_invisible(resident->kind))
            continue;
        const sw_object known = sw_known_part_of(world, resident, developer);
        sw_view_remember_object(view, world, &known, at);
        sw_note_kind_met(&view->history, world, known.kind,
                         world->plan->rules.announces_monsters && !developer ? &view->crawl : NULL);
    }
    /* A developer sees what is invisible, but underneath, where it can hide nothing. */
    SW_EACH_RESIDENT (resident, world, at) {
        if (!developer || !sw_is_invisible(resident->kind))
            continue;
        const sw_object known = sw_known_part_of(world, resident, developer);
        sw_view_remember_object(view, world, &known, at);
        sw_note_kind_met(&view->history, world, known.kind, NULL);
    }
}

/* Keeps the remembered things that are outside her light. Spikes follow a clock that she knows, so
 * remembered ones are kept up to date. */
static void keep_memories(sw_view *view)
{
    int kept = 0;
    for (int i = 0; i < view->thing_count; i++) {
        sw_thing *thing = &view->things[i];
        view->top[sw_grid_index(thing->at)] = 0;
        if (view->lit[sw_grid_index(thing->at)] || sw_is_creature(thing->kind) ||
            view->known[i].ticking)
            continue;
        thing->lit = false;
        if (thing->kind->class_ == SW_SPIKES && thing->state != SW_HELD)
            thing->state = view->known[i].state =
                sw_spikes_by_clock(&view->known[i], view->status.turn);
        if (kept != i) {
            view->known[kept] = view->known[i];
            view->things[kept] = *thing;
        }
        kept++;
    }
    view->thing_count = kept;
}

/* If a tile is floor and out of her light, replaces her memory of it with all that is there now,
 * except creatures. */
static void glimpse_tile(sw_view *view, const sw_world *world, sw_point at)
{
    int kept = 0;
    if (!sw_is_floor(world->plan, at) || view->lit[sw_grid_index(at)])
        return;
    for (int i = 0; i < view->thing_count; i++) {
        if (kept != i) {
            view->known[kept] = view->known[i];
            view->things[kept] = view->things[i];
        }
        kept += !sw_same_point(view->things[i].at, at);
    }
    view->thing_count = kept;
    sw_view_remember_tile(view, at);
    SW_EACH_RESIDENT (resident, world, at) {
        if (sw_is_invisible(resident->kind) || sw_is_creature(resident->kind))
            continue;
        const sw_object known = sw_known_part_of(world, resident, false);
        sw_view_remember_object(view, world, &known, at);
    }
    while (kept < view->thing_count)
        view->things[kept++].lit = false;
}

/* A chute in her light shows her where it leads. A vent that may blow shows her its row, and
 * whatever ends that. */
static void observe_reach_of_terrain(sw_view *view, const sw_world *world)
{
    SW_EACH_OF (terrain, &world->objects, SW_TERRAIN) {
        const sw_point at = sw_where(world, terrain);
        const bool lit = view->lit[sw_grid_index(at)];
        const sw_object *far_end =
            lit && sw_is_chute(terrain) ? sw_chute_exit(world, terrain) : NULL;
        if (far_end)
            glimpse_tile(view, world, sw_where(world, far_end));
        if (lit ? !sw_is_vent(terrain)
                : !sw_is_vent_in_room(world->plan, terrain, at, view->status.at))
            continue;
        for (int i = sw_draught_length(world, terrain); i >= 0; i--)
            glimpse_tile(view, world, sw_stride(at, sw_draught_direction(terrain->kind), i));
    }
}

/* She knows all of an arena's floor as soon as that changes. There the status says how the keeper
 * is to be felled. */
static void observe_arena(sw_view *view, const sw_world *world)
{
    const int room = sw_room_at(world->plan, view->status.at);
    view->status.in_arena = false;
    SW_EACH_OF (keeper, &world->objects, SW_MONSTER) {
        if (!keeper->staging.in_arena || room == SW_NO_ROOM ||
            sw_room_at(world->plan, keeper->mind.post) != room)
            continue;
        view->status.in_arena = true;
        if (keeper->kind->wants)
            view->status.errand_wants = keeper->kind->wants;
        const sw_rect with_walls = sw_rect_grown(world->plan->rooms[room].area, 1);
        SW_EACH_POINT (at, with_walls) {
            if (sw_room_at(world->plan, at) == room)
                glimpse_tile(view, world, at);
            if (sw_tile_at(world->plan, at) == SW_WALL && !sw_has_seen(view, at))
                sw_view_remember_tile(view, at);
        }
    }
}

/* A developer sees the whole level. */
void sw_observe_map(sw_view *view, const sw_world *world)
{
    const bool developer = view->status.developer;
    const sw_rect area =
        developer ? sw_plan_area(view->plan) : sw_rect_around(view->status.at, SW_LIGHT_RADIUS);
    memset(view->lit, 0, sizeof view->lit);
    SW_EACH_POINT (at, area)
        if (developer ? sw_tile_at(view->plan, at) != SW_ROCK : sw_is_lit(world, at))
            view->lit[sw_grid_index(at)] = true;
    keep_memories(view);
    SW_EACH_POINT (at, area)
        if (sw_on_grid(at) && view->lit[sw_grid_index(at)])
            observe_tile(view, world, at);
    observe_reach_of_terrain(view, world);
    observe_arena(view, world);
}
