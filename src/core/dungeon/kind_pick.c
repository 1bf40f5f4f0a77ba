#include "dungeon/kind_pick.h"

const sw_kind *sw_pick_kind(const sw_world *world, sw_random *random, sw_kind_test *test,
                            const void *context)
{
    const sw_kind *chosen = NULL;
    int total = 0;
    for (int i = 0; i < world->content->kind_count; i++) {
        const sw_kind *kind = &world->content->kinds[i];
        if (kind->weight && sw_range_holds(kind->depths, world->run.depth) && test(kind, context) &&
            sw_replaces_pick(random, &total, kind->weight))
            chosen = kind;
    }
    return chosen;
}
