#include "softwind/preview.h"

#include "dungeon/sight.h"
#include "player/outcomes.h"
#include "rules/reactions.h"

/* The object that an event removes, and how; or nobody. */
static sw_previewed_loss loss_in(const sw_event *event)
{
    switch (event->type) {
    case SW_EVENT_DIED:
        return (sw_previewed_loss){event->target.id, event->target.kind, event->at,
                                   .loss = SW_DIES};
    case SW_EVENT_BROKE:
    case SW_EVENT_SMASHED:
        return (sw_previewed_loss){event->target.id, event->target.kind, event->at,
                                   .loss = SW_BREAKS};
    case SW_EVENT_BURNT:
        return (sw_previewed_loss){event->actor.id, event->actor.kind, event->at,
                                   .loss = SW_BREAKS};
    case SW_EVENT_SWOONED:
        return (sw_previewed_loss){event->target.id, event->target.kind, event->at,
                                   .loss = SW_LEAVES};
    case SW_EVENT_VANISHED:
        return (sw_previewed_loss){event->actor.id, event->actor.kind, event->at,
                                   .loss = SW_LEAVES};
    default:
        return (sw_previewed_loss){0};
    }
}

static bool is_listed(const sw_preview *preview, sw_id id)
{
    for (int i = 0; i < preview->loss_count; i++)
        if (preview->losses[i].id == id)
            return true;
    return false;
}

/* Leaves out monsters that would leave only because a lucky kill cleared the room. */
static void list_losses(const sw_outcomes *o, const sw_tally *tally, sw_preview *preview)
{
    for (int i = 0; i < tally->count && preview->loss_count < SW_PREVIEW_SIZE; i++) {
        sw_previewed_loss loss = loss_in(&tally->events[i].event);
        if (!loss.id || is_listed(preview, loss.id) ||
            (tally != o->worst && tally->events[i].event.type == SW_EVENT_VANISHED))
            continue;
        loss.sure = tally == o->worst && sw_is_sure(o, i);
        preview->losses[preview->loss_count++] = loss;
    }
}

static bool has_reaction(const sw_preview *preview, const sw_kind *kind)
{
    for (int i = 0; i < preview->reaction_count; i++)
        if (preview->reactions[i].kind == kind)
            return true;
    return false;
}

static void list_reactions(const sw_outcomes *o, sw_preview *preview)
{
    for (int i = 0; i < o->worst->count && preview->reaction_count < SW_PREVIEW_SIZE; i++) {
        const sw_kind *kind = o->worst->events[i].event.actor.kind;
        if (kind && kind->slot == SW_REGALIA && !has_reaction(preview, kind))
            preview->reactions[preview->reaction_count++] =
                (sw_previewed_reaction){kind, sw_is_sure(o, i)};
    }
}

static bool is_move_by(const sw_event *event, sw_id id)
{
    return event->type == SW_EVENT_MOVED && event->actor.id == id;
}

/* What stops a monster may be rock or a memory, where really it would go on. */
static bool is_stopped_by_guess(const sw_tally *tally, sw_id id)
{
    for (const sw_tallied *at = tally->events; at < tally->events + tally->count; at++)
        if (at->guessed && at->event.actor.id == id &&
            (at->event.type == SW_EVENT_BUMPED || at->event.type == SW_EVENT_COLLIDED))
            return true;
    return false;
}

static bool are_moves_sure(const sw_outcomes *o, sw_id id)
{
    int more_at_best = 0;
    for (int i = 0; i < o->best->count; i++)
        more_at_best += is_move_by(&o->best->events[i].event, id);
    for (int i = 0; i < o->worst->count; i++) {
        if (!is_move_by(&o->worst->events[i].event, id))
            continue;
        if (!sw_is_sure(o, i))
            return false;
        more_at_best--;
    }
    return more_at_best == 0 && !is_stopped_by_guess(o->worst, id);
}

/* A monster may step onto floor that she has not seen, which the imagined world takes for rock. */
static bool is_beside_unseen(const sw_view *view, sw_point at)
{
    SW_EACH_POINT (near, sw_rect_around(at, 1))
        if (sw_view_tile(view, near).type == SW_ROCK)
            return true;
    return false;
}

/* The ground may carry a creature that she cannot see onto the tile first. */
static bool is_beside_darkness(const sw_world *after, sw_point at)
{
    SW_EACH_POINT (near, sw_rect_around(at, 1))
        if (sw_is_unseen(after, near))
            return true;
    return false;
}

/* A guess may leave no event behind it, as when a monster stays where it might have moved. */
static bool may_be_moved_otherwise(const sw_world *after, const sw_outcomes *o,
                                   const sw_object *monster, sw_point from)
{
    bool carried = sw_turn_notes_of(after, monster)->carried;
    SW_EACH_OF (terrain, &after->objects, SW_TERRAIN)
        carried |= sw_turn_notes_of(after, terrain)->push > 0;
    if (carried && (after->imagined.guessed || is_beside_darkness(after, sw_where(after, monster))))
        return true;
    return sw_same_point(from, sw_where(after, monster)) &&
           (!o->moves_agreed || o->worst->moves_guessed);
}

static void list_moves(const sw_view *view, const sw_outcomes *o, sw_preview *preview)
{
    const sw_world *after = view->lookahead->now;
    /* Whatever she cannot foresee may start a chain, and that may reach any monster. */
    const bool chain_in_doubt =
        (after->imagined.guessed || o->agreed < sw_max(o->worst->count, o->best->count)) &&
        sw_chain_may_move_monsters(after);
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++) {
        const sw_object *monster = sw_find(after, thing->id);
        if (!monster || !sw_is(monster, SW_MONSTER) || preview->move_count == SW_PREVIEW_SIZE)
            continue;
        const bool sure = !chain_in_doubt && !is_beside_unseen(view, thing->at) &&
                          !sw_turn_notes_of(after, monster)->by_chance &&
                          are_moves_sure(o, thing->id) &&
                          !may_be_moved_otherwise(after, o, monster, thing->at);
        preview->moves[preview->move_count++] =
            (sw_previewed_move){thing->id, thing->kind, thing->at, sw_where(after, monster), sure};
    }
}

void sw_view_preview(const sw_view *view, sw_command command, sw_preview *preview)
{
    sw_outcomes outcomes;
    preview->forecast = sw_view_forecast(view, command);
    preview->move_count = preview->mark_count = preview->loss_count = preview->reaction_count = 0;
    if (!sw_imagine_outcomes(view, command, &outcomes))
        return;
    /* The turn is played again at the worst luck, so that list_moves reads that world. */
    view->lookahead->preview = preview;
    sw_lookahead_try(view->lookahead, command, SW_AT_WORST, true);
    view->lookahead->preview = NULL;
    list_moves(view, &outcomes, preview);
    list_reactions(&outcomes, preview);
    list_losses(&outcomes, outcomes.worst, preview);
    list_losses(&outcomes, outcomes.best, preview);
}
