#include "softwind/terrain.h"

#include "dungeon/terrain.h"
#include "player/lookahead.h"

static const sw_thing *far_end_of(const sw_view *view, const sw_thing *chute)
{
    const sw_world *world = sw_imagined_world(view);
    const sw_object *far_end = sw_chute_exit(world, sw_find(world, chute->id));
    for (int i = 0; far_end && i < view->thing_count; i++)
        if (view->things[i].id == far_end->id)
            return &view->things[i];
    return NULL;
}

static bool is_active(const sw_view *view, const sw_thing *terrain)
{
    return terrain->lit ||
           sw_is_vent_in_room(view->plan, sw_known(view, terrain), terrain->at, view->status.at);
}

sw_terrain_status sw_view_terrain(const sw_view *view, const sw_thing *thing)
{
    const sw_object *known = sw_known(view, thing);
    if (!sw_is(known, SW_TERRAIN))
        return (sw_terrain_status){0};
    sw_terrain_status status = {
        .beat = sw_keeps_beat(known) && is_active(view, thing)
                    ? sw_turns_to_beat(known, view->status.turn)
                    : 0,
        .has_way = sw_is_vent(known) || known->kind->flow != SW_STILL,
        .burns = sw_kind_has(known->kind, SW_BURNS),
        .hangs = sw_kind_has(known->kind, SW_HANGS),
        .leads_to = sw_is_chute(known) ? far_end_of(view, thing) : NULL,
        .is_trigger = known->state == SW_RESTING &&
                      (sw_kind_has(known->kind, SW_RELEASES) || sw_kind_has(known->kind, SW_TIPS)),
        .becomes = known->kind->becomes,
    };
    if (status.has_way)
        status.way =
            sw_is_vent(known) ? sw_draught_direction(known->kind) : sw_flow_direction(known->kind);
    return status;
}

static bool is_in_row(const sw_view *view, const sw_thing *vent, sw_point at)
{
    const int distance = sw_distance(vent->at, at);
    if (!sw_same_point(at, sw_stride(vent->at, sw_draught_direction(vent->kind), distance)))
        return false;
    const sw_world *world = sw_imagined_world(view);
    return distance < sw_draught_length(world, sw_find(world, vent->id));
}

/* The way in which a tile of the rim sets off, going clockwise. */
static sw_direction way_round(sw_point hub, sw_point at)
{
    const int x = at.x - hub.x;
    const int y = at.y - hub.y;
    return sw_line_between(at, (sw_point){hub.x + sw_sign(x - y), hub.y + sw_sign(x + y)});
}

static sw_influence influence_of(const sw_view *view, const sw_thing *source, sw_point at)
{
    const sw_object *known = sw_known(view, source);
    const int beat = sw_turns_to_beat(known, view->status.turn);
    if (sw_is_vent(known) && is_in_row(view, source, at))
        return (sw_influence){SW_IN_DRAUGHT, source, sw_draught_direction(source->kind), beat};
    if (!source->lit || !sw_is_in_3x3(source->at, at))
        return (sw_influence){0};
    if (sw_is_turntable(known) && !sw_same_point(source->at, at))
        return (sw_influence){SW_ON_TURNTABLE, source, way_round(source->at, at), beat};
    if (sw_kind_has(source->kind, SW_HANGS))
        return (sw_influence){SW_IN_SHADOW, source, .turns = source->state == SW_PRIMED};
    if (sw_kind_has(source->kind, SW_REFLECTS))
        return (sw_influence){SW_BY_MIRROR, .source = source};
    return (sw_influence){0};
}

/* The sooner comes first, and then the more dangerous. */
static int urgency_of(sw_influence influence)
{
    return (influence.turns ? SW_BEAT + 1 - influence.turns : 0) * (SW_IN_SHADOW + 1) +
           (int)influence.type;
}

sw_influence sw_view_influence(const sw_view *view, sw_point at)
{
    sw_influence soonest = {0};
    if (sw_view_tile(view, at).type != SW_FLOOR)
        return soonest;
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++) {
        if (thing->kind->class_ != SW_TERRAIN || !is_active(view, thing))
            continue;
        const sw_influence influence = influence_of(view, thing, at);
        if (urgency_of(influence) > urgency_of(soonest))
            soonest = influence;
    }
    return soonest;
}
