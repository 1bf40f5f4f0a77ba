/* What she can work out about the level's errand from her view. */
#include "levels/errand_search.h"
#include "player/lookahead.h"
#include "softwind/errand.h"

enum { MOST_MOVES = 60 };

int sw_view_errand_room(const sw_view *view)
{
    const sw_plan *plan = view->plan;
    return sw_is_herding_errand(plan->errand) && *view->status.errand_wants &&
                   view->rooms_seen[plan->errand_room]
               ? plan->errand_room
               : SW_NO_ROOM;
}

int sw_view_errand_move(const sw_view *view, const sw_thing *creatures, int count,
                        sw_command *command)
{
    const int room = sw_view_errand_room(view);
    sw_errand_problem problem = {view->status.at, .monsters_block = true, .most_moves = MOST_MOVES};
    if (room == SW_NO_ROOM || room != sw_room_at(view->plan, view->status.at) ||
        count != view->plan->errand->creatures.count)
        return 0;
    for (int i = 0; i < count; i++) {
        int older = 0;
        for (int other = 0; other < count; other++)
            older += creatures[other].id < creatures[i].id ||
                     (creatures[other].id == creatures[i].id && other < i);
        problem.figures[older] =
            (sw_figure){creatures[i].kind, creatures[i].at, creatures[i].course};
    }
    const sw_world *world = sw_imagined_world(view);
    const int moves = sw_solve_errand(world, &problem, command);
    problem.monsters_block = false;
    return moves ? moves : sw_solve_errand(world, &problem, command);
}
