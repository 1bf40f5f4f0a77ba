/* What she can work out about the level's errand from her view. */
#include "levels/errand_search.h"
#include "player/lookahead.h"
#include "rules/errand.h"
#include "softwind/errand.h"

enum { MOST_MOVES = 60 };

_Static_assert((int)SW_MOST_TRACKED == SW_MAX_ERRAND_CREATURES, "every creature can be tracked");

int sw_view_errand_room(const sw_view *view)
{
    const sw_plan *plan = view->plan;
    return sw_is_herding_errand(plan->errand) && *view->status.errand_wants &&
                   view->rooms_seen[plan->errand_room]
               ? plan->errand_room
               : SW_NO_ROOM;
}

typedef struct ground {
    const sw_world *world;
    const sw_kind *kind;
} ground;

static sw_footing known_footing(void *context, sw_point at)
{
    const ground *known = context;
    return sw_fighter_at(known->world, at) ? SW_BARRIER
                                           : sw_footing_for(known->world, known->kind, at);
}

/* Where a creature has gone since the last turn, if she has not seen it move. */
static sw_figure predict_position(const sw_errand_tracker *before, int index, const sw_view *view)
{
    sw_figure figure = {before->creatures[index].kind, before->creatures[index].at,
                        before->creatures[index].course};
    if (sw_moves_unseen(figure.kind) && view->status.turn != before->turn &&
        sw_room_at(view->plan, view->status.at) == view->plan->errand_room)
        sw_follow_gait(&figure, &(sw_gait_scene){view->status.at, before->her, view->status.heading,
                                                 known_footing,
                                                 &(ground){sw_imagined_world(view), figure.kind}});
    return figure;
}

/* Keeps them oldest first, and ignores one that it already has. */
static void track(sw_errand_tracker *tracker, sw_id id, sw_figure figure)
{
    int place = 0;
    while (place < tracker->count && tracker->creatures[place].id < id)
        place++;
    if (tracker->count == SW_MOST_TRACKED ||
        (place < tracker->count && tracker->creatures[place].id == id))
        return;
    for (int i = tracker->count++; i > place; i--)
        tracker->creatures[i] = tracker->creatures[i - 1];
    tracker->creatures[place].id = id;
    tracker->creatures[place].kind = figure.kind;
    tracker->creatures[place].at = figure.at;
    tracker->creatures[place].course = figure.course;
}

void sw_track_errand(sw_errand_tracker *tracker, const sw_view *view)
{
    const sw_errand_tracker before = *tracker;
    *tracker = (sw_errand_tracker){view->status.turn, view->status.depth, .her = view->status.at};
    if (sw_view_errand_room(view) == SW_NO_ROOM)
        return;
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++)
        if (thing->kind->gait)
            track(tracker, thing->id, (sw_figure){thing->kind, thing->at, thing->course});
    for (int i = 0; before.depth == tracker->depth && i < before.count; i++) {
        const sw_figure figure = predict_position(&before, i, view);
        if (!sw_view_tile(view, figure.at).lit)
            track(tracker, before.creatures[i].id, figure);
    }
}

int sw_advise_on_errand(const sw_errand_tracker *tracker, const sw_view *view, sw_command *command)
{
    const int room = sw_view_errand_room(view);
    sw_errand_problem problem = {view->status.at, .monsters_block = true, .most_moves = MOST_MOVES};
    if (room == SW_NO_ROOM || room != sw_room_at(view->plan, view->status.at) ||
        tracker->count != view->plan->errand->creatures.count)
        return 0;
    for (int i = 0; i < tracker->count; i++)
        problem.figures[i] = (sw_figure){tracker->creatures[i].kind, tracker->creatures[i].at,
                                         tracker->creatures[i].course};
    const sw_world *world = sw_imagined_world(view);
    const int moves = sw_solve_errand(world, &problem, command);
    problem.monsters_block = false;
    return moves ? moves : sw_solve_errand(world, &problem, command);
}
