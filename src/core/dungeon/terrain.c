#include "dungeon/terrain.h"

#include <stdlib.h>

sw_object *sw_terrain_at(const sw_world *world, sw_point at, sw_trait trait)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_terrain_has(resident, trait))
            return resident;
    return NULL;
}

bool sw_is_in_3x3(sw_point centre, sw_point at)
{
    return abs(at.x - centre.x) <= 1 && abs(at.y - centre.y) <= 1;
}

bool sw_touches_ground(const sw_world *world, const sw_object *creature)
{
    return sw_arbitrate(SW_TERRAIN, sw_walking_column(world, creature)).action == SW_DO_TREAD;
}

bool sw_are_joined(const sw_world *world, const sw_object *a, const sw_object *b)
{
    return a->circuit == b->circuit && (a->circuit || sw_room_of(world, a) == sw_room_of(world, b));
}

bool sw_is_rope_under_its_load(const sw_world *world, const sw_object *object)
{
    if (!sw_is_taut_rope(object))
        return false;
    SW_EACH_OF (load, &world->objects, SW_TERRAIN)
        if (sw_kind_has(load->kind, SW_HANGS) && sw_are_joined(world, object, load) &&
            sw_is_in_3x3(sw_where(world, load), sw_where(world, object)))
            return true;
    return false;
}

bool sw_is_vent(const sw_object *object)
{
    return sw_is(object, SW_TERRAIN) && object->kind->blows != SW_STILL;
}

bool sw_is_turntable(const sw_object *object)
{
    return sw_terrain_has(object, SW_REVOLVES) && !sw_is_vent(object);
}

bool sw_keeps_beat(const sw_object *object)
{
    return sw_is_vent(object) || sw_is_turntable(object);
}

bool sw_is_vent_in_room(const sw_plan *plan, const sw_object *object, sw_point at, sw_point her)
{
    return sw_is_vent(object) && sw_room_at(plan, at) != SW_NO_ROOM &&
           sw_room_at(plan, at) == sw_room_at(plan, her);
}

int sw_turns_to_beat(const sw_object *terrain, int turn)
{
    return SW_BEAT - (turn + terrain->phase) % SW_BEAT;
}

static bool stops_draught(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at)
        if (sw_class_of(resident->kind)->layer == SW_FURNITURE_LAYER ||
            (sw_is(resident, SW_DOOR) && resident->state != SW_OPEN))
            return true;
    return !sw_is_floor(world->plan, at);
}

int sw_draught_length(const sw_world *world, const sw_object *vent)
{
    const sw_point from = sw_where(world, vent);
    int length = 0;
    while (!stops_draught(world, sw_stride(from, sw_draught_direction(vent->kind), length)))
        length++;
    return length;
}

static sw_point shifted(sw_point at, int x, int y)
{
    return (sw_point){at.x + x, at.y + y};
}

bool sw_turned_tile(const sw_world *world, sw_point hub, sw_point from, sw_point *to)
{
    const int x = from.x - hub.x;
    const int y = from.y - hub.y;
    *to = shifted(hub, -y, x);
    return sw_is_floor(world->plan, shifted(hub, sw_sign(x - y), sw_sign(x + y))) &&
           sw_is_floor(world->plan, *to);
}

/* Terrain that can change or vanish is never a chute. If it did so out of her sight, she would be
 * wrong about where the other chutes lead. */
bool sw_is_chute(const sw_object *object)
{
    return sw_terrain_has(object, SW_JOINS) && !object->kind->lasts && !object->kind->becomes &&
           !sw_kind_has(object->kind, SW_HANGS);
}

sw_object *sw_chute_at(const sw_world *world, sw_point at)
{
    SW_EACH_RESIDENT (resident, world, at) {
        if (sw_class_of(resident->kind)->layer == SW_HAZARD_LAYER)
            return NULL;
        if (sw_is_chute(resident))
            return resident;
    }
    return NULL;
}

sw_object *sw_chute_exit(const sw_world *world, const sw_object *chute)
{
    sw_object *first = NULL;
    SW_EACH_OF (other, &world->objects, SW_TERRAIN) {
        if (other == chute || !sw_is_chute(other) || !sw_are_joined(world, chute, other))
            continue;
        if (other->id > chute->id)
            return other;
        first = first ? first : other;
    }
    return first;
}

bool sw_diverts(const sw_object *object)
{
    return object->kind->flow != SW_STILL || sw_terrain_has(object, SW_SLIPPERY) ||
           sw_is_chute(object);
}

static int burn_of(const sw_kind *kind)
{
    return kind && sw_kind_has(kind, SW_BURNS) ? kind->damage.high : 0;
}

int sw_coming_burn(const sw_object *object)
{
    if (!sw_is(object, SW_TERRAIN))
        return 0;
    return sw_max(burn_of(object->kind),
                  sw_is_smouldering(object) ? burn_of(object->kind->becomes) : 0);
}

int sw_burn_at(const sw_world *world, sw_point at)
{
    int most = 0;
    SW_EACH_RESIDENT (resident, world, at)
        most = sw_max(most, sw_coming_burn(resident));
    return most;
}
