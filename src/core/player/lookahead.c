#include "player/lookahead.h"

#include <stdlib.h>

#include "dungeon/traits.h"
#include "rules/action.h"
#include "rules/listeners.h"
#include "rules/monster.h"

static bool is_of(sw_party party, sw_class class_)
{
    return party.kind && party.kind->class_ == class_;
}

static void hear(const sw_event *event, void *context)
{
    sw_lookahead *lookahead = context;
    sw_tally *tally = &lookahead->tally;
    sw_forecast *sums = &tally->sums;
    const bool hers = is_of(event->target, SW_PLAYER);
    sw_rules_listen(event, lookahead->now);
    if (sw_is_harm(event->type))
        *(hers ? &sums->most : &sums->damage) += event->amount;
    if (event->type == SW_EVENT_RALLIED)
        sums->damage = 0; /* it was all for nothing */
    if (event->type == SW_EVENT_DIED && hers)
        sums->lethal = true;
    sums->kills += (event->type == SW_EVENT_DIED && !hers) || event->type == SW_EVENT_DOWNED;
    sums->angered += event->type == SW_EVENT_ANGERED;
    sums->unknown |= event->type == SW_EVENT_SEARCHED || event->type == SW_EVENT_UNLOCKED ||
                     event->type == SW_EVENT_LOCKED_OUT;
    tally->dragged |= event->type == SW_EVENT_DRAGGED && hers;
    if (event->type == SW_EVENT_MOVED && is_of(event->actor, SW_PLAYER) && !tally->dragged)
        tally->stand = event->at;
    if (event->type != SW_EVENT_MOVED && tally->count < SW_MAX_TALLIED)
        tally->events[tally->count++] = *event;
}

sw_lookahead *sw_lookahead_new(void)
{
    sw_lookahead *lookahead = calloc(1, sizeof *lookahead);
    if (!lookahead)
        return NULL;
    lookahead->builder = sw_builder_new();
    lookahead->worlds[0] = sw_world_new(NULL, NULL, &lookahead->bus);
    lookahead->worlds[1] = sw_world_new(NULL, NULL, &lookahead->bus);
    sw_bus_subscribe(&lookahead->bus, SW_EVENT_ANY, hear, lookahead);
    if (lookahead->builder && lookahead->worlds[0] && lookahead->worlds[1])
        return lookahead;
    sw_lookahead_free(lookahead);
    return NULL;
}

void sw_lookahead_free(sw_lookahead *lookahead)
{
    if (!lookahead)
        return;
    for (int i = 0; i < SW_COUNT(lookahead->worlds); i++)
        free(lookahead->worlds[i]);
    sw_builder_free(lookahead->builder);
    sw_bus_close(&lookahead->bus);
    free(lookahead);
}

/* What she has not seen is taken for rock. */
static void imagine_plan(sw_builder *builder, const sw_view *view)
{
    const int room = sw_room_at(view->plan, view->status.at);
    sw_builder_trace(builder, view->plan, view->tiles, view->rooms_seen);
    if (room != SW_NO_ROOM)
        sw_builder_decree(builder, room, view->decree);
}

static int compare_ids(const void *a, const void *b)
{
    const sw_id first = (*(const sw_thing *const *)a)->id;
    const sw_id second = (*(const sw_thing *const *)b)->id;
    return (first > second) - (first < second);
}

/* They keep their real ids, so the rules break ties as they really will. */
static void imagine_things(sw_world *world, const sw_view *view)
{
    const sw_thing *things[SW_OBJECT_SLOTS];
    size_t count = 0;
    for (int i = 0; i < view->thing_count; i++)
        if (!sw_is_invisible(view->things[i].kind))
            things[count++] = &view->things[i];
    qsort(things, count, sizeof(const sw_thing *), compare_ids);
    for (size_t i = 0; i < count; i++) {
        sw_object object = *sw_known(view, things[i]);
        object.mind.pursuit = SW_PURSUIT;
        sw_restore(world, &object, things[i]->at);
    }
}

void sw_lookahead_start(sw_lookahead *lookahead, const sw_view *view)
{
    sw_world *world = lookahead->worlds[0];
    imagine_plan(lookahead->builder, view);
    world->content = view->content;
    world->plan = sw_builder_plan(lookahead->builder);
    world->run = view->run;
    world->objects.next_id = 1;
    sw_world_clear(world);
    world->progress.arrived = view->arrived;
    world->progress.visit = view->visit;
    world->progress.trail = view->trail;
    imagine_things(world, view);
    sw_refresh_worn_traits(world);
    sw_refresh_room_traits(world);
    for (int i = 0; i < SW_USUAL_MOVES; i++)
        lookahead->forecasts[i].possible = false;
    lookahead->depth = 0;
    lookahead->revision = view->revision;
}

const sw_world *sw_imagined_world(const sw_view *view)
{
    if (view->lookahead->revision != view->revision)
        sw_lookahead_start(view->lookahead, view);
    return view->lookahead->worlds[0];
}

bool sw_lookahead_try(sw_lookahead *lookahead, sw_command command, sw_luck luck)
{
    const sw_world *latest = lookahead->worlds[lookahead->depth];
    if (!lookahead->revision || lookahead->depth == SW_MAX_LOOKAHEAD || sw_is_over(latest) ||
        sw_refusal(latest, command) != SW_SAY_NOTHING)
        return false;
    sw_world **next = &lookahead->worlds[lookahead->depth + 1];
    if (!*next)
        *next = malloc(sizeof **next);
    if (!*next)
        return false;
    sw_world_copy(*next, latest);
    lookahead->now = *next;
    lookahead->now->imagined.luck = luck;
    lookahead->now->imagined.luck_mattered = false;
    lookahead->tally.sums = (sw_forecast){.possible = true};
    lookahead->tally.count = 0;
    lookahead->tally.stand = sw_player_at(latest);
    lookahead->tally.dragged = false;
    sw_play_turn(lookahead->now, command);
    lookahead->tally.sums.at = sw_player_at(lookahead->now);
    return true;
}

sw_forecast sw_lookahead_push(sw_lookahead *lookahead, sw_command command)
{
    if (!sw_lookahead_try(lookahead, command, SW_AT_WORST))
        return (sw_forecast){0};
    lookahead->depth++;
    return lookahead->tally.sums;
}

void sw_lookahead_pop(sw_lookahead *lookahead)
{
    lookahead->depth -= lookahead->depth > 0;
}

bool sw_lookahead_motion(const sw_lookahead *lookahead, int index, sw_motion *motion)
{
    if (lookahead->depth == 0)
        return false;
    const sw_world *before = lookahead->worlds[lookahead->depth - 1];
    const sw_world *after = lookahead->worlds[lookahead->depth];
    SW_EACH_OBJECT (creature, &before->objects) {
        if (!sw_is_creature(creature->kind))
            continue;
        const sw_object *later = sw_find(after, creature->id);
        const sw_point from = sw_where(before, creature);
        *motion = (sw_motion){creature->id, from, later ? sw_where(after, later) : from, !later};
        if ((motion->gone || !sw_same_point(from, motion->to)) && index-- == 0)
            return true;
    }
    return false;
}
