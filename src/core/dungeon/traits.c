#include "dungeon/traits.h"

const sw_kind *sw_decree_here(const sw_world *world)
{
    const int room = sw_player_room(world);
    return room == SW_NO_ROOM ? NULL : world->plan->decrees[room];
}

void sw_refresh_traits(sw_world *world)
{
    const sw_kind *decree = sw_decree_here(world);
    const sw_kind *princess = sw_player(world)->kind;
    sw_turn *now = &world->now;
    now->decree = decree;
    now->worn = (sw_traits){0};
    now->imposed = decree ? sw_traits_union(princess->imposes, decree->imposes) : princess->imposes;
    now->imposed = sw_traits_union(now->imposed, sw_edicts_in(world)->imposes);
    now->leaves_behind = NULL;
    now->extra_leaps = princess->extra_leaps;
    now->her_triggers = sw_triggers_of(princess) | (decree ? sw_triggers_of(decree) : 0);
    SW_EACH_CARRIED (kind, world->content, &world->run) {
        if (!kind->slot)
            continue;
        now->her_triggers |= sw_triggers_of(kind);
        if (kind->slot != SW_REGALIA)
            continue;
        now->worn = sw_traits_union(now->worn, kind->traits);
        now->imposed = sw_traits_union(now->imposed, kind->imposes);
        now->leaves_behind = kind->leaves ? kind->leaves : now->leaves_behind;
        now->extra_leaps += kind->extra_leaps;
    }
}

sw_range sw_mark_damage(const sw_world *world, const sw_kind *kind)
{
    const int extra = kind->household && kind->damage.high ? world->plan->rules.extra_damage : 0;
    return (sw_range){kind->damage.low + extra, kind->damage.high + extra};
}

int sw_ring(const sw_world *world, const sw_object *monster)
{
    const int ring = sw_max(1, monster->kind->ring - monster->mind.tightened);
    return ring + (ring > 1 && sw_has(world, monster, SW_WIDE));
}

int sw_leap_limit(const sw_world *world)
{
    const sw_object *her = sw_player(world);
    if (sw_never_leaps(her->kind))
        return 0;
    if (sw_is_etude(world->plan))
        return world->plan->rules.leaps;
    return sw_clamp(SW_LEAPS + world->now.extra_leaps, 0,
                    sw_has(world, her, SW_ONE_LEAP) ? 1 : SW_MOST_LEAPS);
}

int sw_leaps_left(const sw_world *world)
{
    return sw_max(0, sw_leap_limit(world) - world->run.leaps_spent);
}

bool sw_is_hostile(const sw_world *world, const sw_object *object)
{
    return sw_is(object, SW_MONSTER) && !sw_has(world, object, SW_ALLY) &&
           (object->mind.angry || !sw_has(world, object, SW_PEACEFUL));
}
