#include "player/observe.h"

#include "dungeon/terrain.h"
#include "player/known_map.h"
#include "player/known_status.h"
#include "player/narrator.h"
#include "rules/spikes.h"
#include "rules/stakes.h"

static bool is_foe(const sw_thing *thing)
{
    return thing->kind->class_ == SW_MONSTER && !thing->peaceful;
}

static void note_foes(sw_view *view)
{
    view->foe_count = 0;
    for (int i = 0; i < view->thing_count; i++)
        if (is_foe(&view->things[i]) && view->foe_count++ < SW_MAX_FOES)
            view->foes_before[view->foe_count - 1] = view->things[i].id;
}

/* In a crowd too large to list, only a growing number shows that one is new. */
static bool sees_new_foe(const sw_view *view)
{
    int strangers = 0;
    for (int i = 0; i < view->thing_count; i++) {
        bool stranger = is_foe(&view->things[i]);
        for (int j = 0; stranger && j < sw_min(view->foe_count, SW_MAX_FOES); j++)
            stranger = view->foes_before[j] != view->things[i].id;
        strangers += stranger;
    }
    return strangers > sw_max(0, view->foe_count - SW_MAX_FOES);
}

void sw_view_begin_command(sw_view *view)
{
    sw_crawl_age(&view->crawl);
    view->suddenly_hurt = false;
    note_foes(view);
    view->fallen_count = 0;
}

void sw_view_witness(sw_view *view, const sw_world *world, const sw_event *event)
{
    const bool hers = event->target.id == sw_player(world)->id;
    sw_history_add_event(&view->history, world, event);
    for (int i = 0; event->type == SW_EVENT_UNBARRED && i < view->thing_count; i++)
        if (view->things[i].id == event->actor.id)
            view->things[i].state = view->known[i].state = SW_RESTING;
    if (event->type == SW_EVENT_UNMASKED ||
        (event->type == SW_EVENT_GATE_OPENED && sw_is_heard(world, event)))
        sw_view_forget_object(view, event->actor.id);
    view->suddenly_hurt |= hers && sw_is_sudden_harm(event->type);
    if (event->type == SW_EVENT_DIED && !hers && view->fallen_count < SW_MAX_FALLEN &&
        sw_is_lit(world, event->at))
        view->fallen[view->fallen_count++] = (sw_fallen){event->target.kind, event->at};
}

static bool is_about_to_act(const sw_object *known, int turn)
{
    return sw_is_trembling(known, turn) || known->state == SW_PRIMED ||
           (sw_keeps_beat(known) && sw_turns_to_beat(known, turn) == 1);
}

void sw_view_observe(sw_view *view, const sw_world *world)
{
    sw_observe_status(view, world);
    view->revision++;
    sw_observe_map(view, world);
    sw_observe_fights(view, world);
    view->met_foe = sees_new_foe(view);
    for (int i = view->thing_count; i > 0; i--) {
        sw_thing *thing = &view->things[i - 1];
        view->top[sw_grid_index(thing->at)] = (uint16_t)i;
        thing->stake = sw_is_at_stake(world, sw_known(view, thing));
        thing->trembling = is_about_to_act(sw_known(view, thing), view->status.turn);
    }
}
