#include "dungeon/traits.h"

const sw_kind *sw_decree_here(const sw_world *world)
{
    const int room = sw_room_at(world->plan, sw_player_at(world));
    return room == SW_NO_ROOM ? NULL : world->plan->decrees[room];
}

void sw_refresh_traits(sw_world *world)
{
    const sw_kind *decree = sw_decree_here(world);
    const sw_kind *kind;
    sw_turn *now = &world->now;
    now->worn = 0;
    now->imposed = sw_player(world)->kind->imposes | (decree ? decree->imposes : 0);
    now->leaves_behind = NULL;
    for (int i = 0; (kind = sw_content_kind(world->content, i)) != NULL; i++) {
        if (!world->run.pack[i] || kind->slot != SW_REGALIA)
            continue;
        now->worn |= kind->traits;
        now->imposed |= kind->imposes;
        now->leaves_behind = kind->leaves ? kind->leaves : now->leaves_behind;
    }
}

int sw_ring(const sw_world *world, const sw_object *monster)
{
    const int ring = sw_max(1, monster->kind->ring - monster->mind.tightened);
    return ring + (ring > 1 && sw_has(world, monster, SW_WIDE));
}

int sw_leaps_left(const sw_world *world)
{
    const int most = sw_has(world, sw_player(world), SW_ONE_LEAP) ? 1 : SW_LEAPS;
    return sw_max(0, most - world->run.leaps_spent);
}
