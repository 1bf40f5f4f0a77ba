#include "player/outcomes.h"

static bool is_same_event(const sw_event *a, const sw_event *b)
{
    return a->type == b->type && a->actor.id == b->actor.id && a->target.id == b->target.id &&
           sw_same_point(a->at, b->at);
}

static int events_in_common(const sw_tally *a, const sw_tally *b)
{
    int count = 0;
    while (count < a->count && count < b->count &&
           is_same_event(&a->events[count].event, &b->events[count].event))
        count++;
    return count;
}

static int checkpoints_in_common(const sw_outcomes *o)
{
    int count = 0;
    while (count < o->worst->checkpoint_count && count < o->best->checkpoint_count &&
           o->worst->checkpoints[count].events <= o->agreed &&
           o->worst->checkpoints[count].events == o->best->checkpoints[count].events)
        count++;
    return count;
}

bool sw_imagine_outcomes(const sw_view *view, sw_command command, sw_outcomes *outcomes)
{
    sw_lookahead *lookahead = view->lookahead;
    sw_imagined_world(view);
    if (!sw_lookahead_try(lookahead, command, SW_AT_WORST, true))
        return false;
    if (lookahead->now->imagined.luck_mattered)
        sw_lookahead_try(lookahead, command, SW_AT_BEST, true);
    *outcomes = (sw_outcomes){view->content, command, &lookahead->worst, .best = lookahead->tally};
    outcomes->agreed = events_in_common(outcomes->worst, outcomes->best);
    outcomes->sure_checkpoints = checkpoints_in_common(outcomes);
    outcomes->moves_agreed = outcomes->sure_checkpoints > 0 &&
                             outcomes->sure_checkpoints == outcomes->worst->checkpoint_count;
    return true;
}

/* Once the monsters have moved, what happens to one seldom depends on what happens to another. So a
 * later event counts as certain if it happens, and is no guess, at both the best and the worst
 * luck. */
bool sw_is_sure(const sw_outcomes *outcomes, int index)
{
    const sw_tallied *tallied = &outcomes->worst->events[index];
    bool at_best = false;
    for (int i = outcomes->agreed; outcomes->moves_agreed && i < outcomes->best->count; i++) {
        const sw_event *other = &outcomes->best->events[i].event;
        at_best |= !outcomes->best->events[i].guessed && other->type == tallied->event.type &&
                   sw_same_point(other->at, tallied->event.at) &&
                   (other->target.id ? other->target.id == tallied->event.target.id
                                     : other->actor.id == tallied->event.actor.id);
    }
    return !tallied->guessed && (index < outcomes->agreed || at_best);
}
