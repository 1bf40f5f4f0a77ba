#include "rules/turn.h"

#include <stdlib.h>

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/machinery.h"
#include "rules/marks.h"
#include "rules/monster.h"
#include "rules/score.h"
#include "rules/spikes.h"
#include "rules/upkeep.h"

static void find_decoy(sw_world *world)
{
    world->now.decoy = 0;
    SW_EACH_OBJECT (object, &world->objects)
        if (sw_has(world, object, SW_LURES) && sw_is_lit(world, sw_where(world, object)))
            world->now.decoy = object->id;
}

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

static void move_monsters(sw_world *world)
{
    queued queue[SW_OBJECT_SLOTS];
    size_t count = 0;
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        queue[count++] =
            (queued){monster, sw_distance(sw_where(world, monster), sw_player_at(world))};
    qsort(queue, count, sizeof *queue, compare_queued);
    for (size_t i = 0; i < count && !sw_is_over(world); i++) {
        if (queue[i].monster->kind)
            sw_monster_act(world, queue[i].monster);
        sw_bus_deliver(world->bus);
    }
}

static void move_pathfinders(sw_world *world)
{
    SW_EACH_OF (object, &world->objects, SW_PATHFINDER)
        sw_pathfinder_act(world, object);
}

typedef void phase(sw_world *world);

static phase *const phases[] = {
    sw_follow_visit,  find_decoy,        move_monsters,         move_pathfinders,
    sw_set_off_marks, sw_advance_spikes, sw_run_machinery,      sw_drop_counts,
    sw_pass_time,     sw_advance_wind,   sw_refresh_room_traits};

void sw_finish_turn(sw_world *world)
{
    world->run.turn++; /* spikes keep their state until their own phase reads the clock */
    sw_bus_deliver(world->bus);
    for (int i = 0; i < SW_COUNT(phases) && !sw_is_over(world); i++) {
        phases[i](world);
        sw_bus_deliver(world->bus);
    }
}
