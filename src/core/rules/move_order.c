#include "rules/move_order.h"

#include <stdlib.h>

typedef struct queued {
    sw_object *monster;
    int distance; /* from her */
} queued;

/* The farthest moves first and so makes room; then the oldest, so that there are no ties. */
static int compare_queued(const void *a, const void *b)
{
    const queued *first = a;
    const queued *second = b;
    if (first->distance != second->distance)
        return second->distance - first->distance;
    return (int)(first->monster - second->monster);
}

void sw_move_in_order(sw_world *world, bool seen, sw_monster_move *make_move)
{
    queued queue[SW_OBJECT_SLOTS];
    size_t count = 0;
    SW_EACH_OBJECT (monster, &world->objects) {
        const sw_turn_notes *notes = sw_turn_notes_of(world, monster);
        if (notes->has_move && notes->seen == seen)
            queue[count++] =
                (queued){monster, sw_distance(sw_where(world, monster), sw_player_at(world))};
    }
    qsort(queue, count, sizeof *queue, compare_queued);
    for (size_t i = 0; i < count && !sw_is_over(world); i++)
        if (queue[i].monster->kind)
            make_move(world, queue[i].monster);
}
