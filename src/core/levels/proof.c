#include "levels/proof.h"

#include "dungeon/path.h"
#include "dungeon/traits.h"
#include "levels/site.h"

static bool is_clear(sw_point at, const void *world)
{
    return sw_is_clear(world, at);
}

/* Room for the monster, and for her to step at it, in a line. */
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

/* Three means that can never be used up: spikes, a bottomless pit, and the marks of those it calls.
 */
static bool can_be_beaten(const sw_world *world, const sw_object *keeper)
{
    const int room = sw_room_at(world->plan, sw_where(world, keeper));
    bool spikes = false;
    bool pit = false;
    if (!sw_has(world, keeper, SW_UNDYING) && !sw_has(world, keeper, SW_BLADE_PROOF))
        return true;
    SW_EACH_OBJECT (object, &world->objects) {
        if (sw_room_at(world->plan, sw_where(world, object)) != room ||
            sw_is_invisible(object->kind) || !has_run_up(world, sw_where(world, object)))
            continue;
        spikes |= sw_is(object, SW_SPIKES);
        pit |= sw_is(object, SW_PIT) && sw_has(world, object, SW_BOTTOMLESS);
    }
    return spikes && pit && sw_effect_has(&keeper->kind->at_zero, SW_SUMMON);
}

bool sw_is_finishable(const sw_world *world)
{
    sw_distances distances;
    bool reached = false;
    bool barred = false;
    bool keeper = false;
    sw_flood(&distances, sw_player_at(world), is_clear, world);
    SW_EACH_OBJECT (object, &world->objects) {
        if (sw_steps_to(&distances, sw_where(world, object)) == SW_UNREACHED)
            continue;
        reached |= sw_is(object, SW_WAY_DOWN);
        barred |= object->state == SW_BARRED;
        keeper |= sw_is(object, SW_MONSTER) && sw_kind_unbars(object->kind) &&
                  can_be_beaten(world, object);
    }
    return reached && (keeper || !barred);
}

static bool can_be_cleared(sw_point at, const void *context)
{
    const sw_world *world = context;
    const sw_object *refuser = sw_refuser(world, at, SW_AS_PLAYER);
    bool monsters = false;
    if (refuser && sw_is(refuser, SW_PIT))
        SW_EACH_OBJECT (object, &world->objects)
            monsters |= sw_is(object, SW_MONSTER);
    return sw_is_floor(world->plan, at) &&
           (!refuser || sw_is_creature(refuser->kind) || sw_is(refuser, SW_GATE) ||
            refuser->timer || monsters || refuser->mimic);
}

bool sw_way_down_is_reachable(const sw_world *world)
{
    sw_distances distances;
    bool exists = false;
    sw_flood(&distances, sw_player_at(world), can_be_cleared, world);
    SW_EACH_OBJECT (object, &world->objects) {
        if (!sw_is(object, SW_WAY_DOWN))
            continue;
        if (sw_steps_to(&distances, sw_where(world, object)) != SW_UNREACHED)
            return true;
        exists = true;
    }
    return !exists;
}
