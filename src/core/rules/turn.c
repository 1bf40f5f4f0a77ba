#include "rules/turn.h"

#include <stdlib.h>

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/currents.h"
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
    SW_EACH_OBJECT (monster, &world->objects)
        if (sw_class_of(monster->kind)->routine == SW_FOLLOWS_TEMPERAMENT)
            queue[count++] =
                (queued){monster, sw_distance(sw_where(world, monster), sw_player_at(world))};
    qsort(queue, count, sizeof *queue, compare_queued);
    for (size_t i = 0; i < count && !sw_is_over(world); i++) {
        if (queue[i].monster->kind)
            sw_monster_act(world, queue[i].monster);
        sw_bus_deliver(world->bus);
    }
}

/* A phase acts on the whole world, or else on each object whose class has a routine. */
typedef struct phase {
    void (*for_world)(sw_world *world);
    sw_routine routine;
    void (*for_object)(sw_world *world, sw_object *object);
} phase;

static const phase phases[] = {
    {.for_world = sw_follow_visit},
    {.for_world = find_decoy},
    {.for_world = move_monsters},
    {.routine = SW_WALKS_TO_WAY_DOWN, sw_pathfinder_act},
    {.for_world = sw_set_off_marks},
    {.routine = SW_FLOWS, sw_carry},
    {.routine = SW_KEEPS_TIME, sw_advance_spikes},
    {.routine = SW_SPRINGS_BACK, sw_release_plate},
    {.for_world = sw_run_timers},
    {.routine = SW_AWAITS_CIRCUIT, sw_try_gate},
    {.for_world = sw_drop_counts},
    {.for_world = sw_pass_time},
    {.for_world = sw_advance_wind},
    {.for_world = sw_refresh_room_traits},
};

static void run_phase(sw_world *world, const phase *now)
{
    if (now->for_world) {
        now->for_world(world);
        return;
    }
    SW_EACH_OBJECT (object, &world->objects)
        if (sw_class_of(object->kind)->routine == now->routine)
            now->for_object(world, object);
}

void sw_finish_turn(sw_world *world)
{
    world->run.turn++; /* spikes keep their state until their own phase reads the clock */
    sw_bus_deliver(world->bus);
    for (int i = 0; i < SW_COUNT(phases) && !sw_is_over(world); i++) {
        run_phase(world, &phases[i]);
        sw_bus_deliver(world->bus);
    }
}
