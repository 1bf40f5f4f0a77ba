#include "dungeon/path.h"

#include <string.h>

void sw_flood(sw_distances *distances, sw_point start, sw_point stop, sw_passable *passable,
              const void *context)
{
    uint16_t queue[SW_GRID_SIZE];
    memset(distances->steps, SW_UNREACHED, sizeof distances->steps);
    queue[0] = (uint16_t)sw_grid_index(start);
    distances->steps[queue[0]] = 0;
    for (int next = 0, end = 1; next < end; next++) {
        const sw_point here = {queue[next] % SW_MAX_WIDTH, queue[next] / SW_MAX_WIDTH};
        for (sw_direction way = 0; way <= SW_WEST; way++) {
            const sw_point beside = sw_step(here, way);
            if (!sw_on_grid(beside) || sw_steps_to(distances, beside) != SW_UNREACHED)
                continue;
            const bool arrived = sw_same_point(beside, stop);
            if (!arrived && !passable(beside, context))
                continue;
            queue[end] = (uint16_t)sw_grid_index(beside);
            distances->steps[queue[end++]] = (int16_t)(distances->steps[queue[next]] + 1);
            if (arrived)
                return;
        }
    }
}

int sw_steps_to(const sw_distances *distances, sw_point at)
{
    return sw_on_grid(at) ? distances->steps[sw_grid_index(at)] : SW_UNREACHED;
}

bool sw_step_downhill(const sw_distances *distances, sw_point from, sw_point *step)
{
    const int here = sw_steps_to(distances, from);
    for (sw_direction way = 0; here > 0 && way <= SW_WEST; way++) {
        *step = sw_step(from, way);
        if (sw_steps_to(distances, *step) == here - 1)
            return true;
    }
    return false;
}

typedef struct walker {
    const sw_world *world;
    sw_mover mover;
} walker;

static bool admits_walker(sw_point at, const void *context)
{
    const walker *who = context;
    return sw_admits(who->world, at, who->mover);
}

bool sw_path_step(const sw_world *world, sw_mover mover, sw_point from, sw_point goal,
                  sw_point *step)
{
    sw_distances distances;
    sw_flood(&distances, goal, from, admits_walker, &(walker){world, mover});
    return sw_step_downhill(&distances, from, step);
}
