#include "rules/pathfinder.h"

#include "dungeon/path.h"
#include "rules/move.h"

/* The nearest one, if a level file has several. False if none can be reached. */
static bool find_way_down(const sw_world *world, const sw_object *pathfinder, sw_point *goal)
{
    sw_distances distances;
    int nearest = SW_GRID_SIZE;
    sw_flood(&distances, world, (sw_traveller){sw_walker(world, pathfinder), NULL},
             sw_where(world, pathfinder));
    SW_EACH_OBJECT (object, &world->objects) {
        const int steps = sw_turns_to(&distances, sw_where(world, object));
        if (sw_is(object, SW_WAY_DOWN) && steps != SW_UNREACHED && steps < nearest) {
            nearest = steps;
            *goal = sw_where(world, object);
        }
    }
    return nearest < SW_GRID_SIZE;
}

void sw_pathfinder_act(sw_world *world, sw_object *pathfinder)
{
    sw_point goal;
    sw_point step;
    if (find_way_down(world, pathfinder, &goal) && sw_path_step(world, pathfinder, goal, &step)) {
        sw_enter(world, pathfinder, step);
        return;
    }
    sw_publish(world, SW_EVENT_VANISHED, pathfinder, NULL, 0);
    sw_remove(world, pathfinder);
}
