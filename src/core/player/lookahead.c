#include "player/lookahead.h"

#include <stdlib.h>
#include <string.h>

#include "dungeon/traits.h"
#include "player/risk.h"
#include "rules/action.h"
#include "rules/listeners.h"
#include "rules/warning.h"

static void add_to_sums(sw_forecast *sums, const sw_event *event)
{
    const bool hers = sw_party_is(event->target, SW_PLAYER);
    if (sw_is_harm(event->type) &&
        (hers || (!sw_kind_has(event->target.kind, SW_ALLY) && !event->target.kind->gait)))
        *(hers ? &sums->most : &sums->damage) += event->amount;
    if (event->type == SW_EVENT_RALLIED)
        sums->damage = 0; /* it is back at full Health */
    sums->lethal |= event->type == SW_EVENT_DIED && hers;
    sums->kills += (event->type == SW_EVENT_DIED && !hers) || event->type == SW_EVENT_DOWNED;
    const bool felled = event->type == SW_EVENT_FELLED || event->type == SW_EVENT_CHANGED_DANCE;
    sums->kills += felled;
    sums->falls += felled || event->type == SW_EVENT_KEPT_STEP ||
                   (event->type == SW_EVENT_DIED && event->target.kind->felled_by);
    sums->heals += event->type == SW_EVENT_HEALED && hers ? event->amount : 0;
    sums->loses += event->type == SW_EVENT_STAKE_LOST;
    sums->angered += event->type == SW_EVENT_ANGERED;
    sums->unknown |= event->type == SW_EVENT_SEARCHED || event->type == SW_EVENT_UNLOCKED ||
                     event->type == SW_EVENT_LOCKED_OUT;
}

/* An object that is gone keeps its slot and its notes, but can no longer be found by its id. */
static bool moved_by_chance(const sw_world *world, sw_party party)
{
    for (int slot = 0; world->imagined.positions_guessed && slot < world->objects.count; slot++)
        if (world->objects.slots[slot].id == party.id)
            return world->notes[slot].by_chance;
    return false;
}

static void tally_event(const sw_event *event, void *context)
{
    sw_lookahead *lookahead = context;
    sw_world *world = lookahead->now;
    sw_tally *tally = lookahead->tally;
    add_to_sums(&tally->sums, event);
    if (!world->now.answering) {
        tally->stand = sw_player_at(world);
        tally->own_harm = tally->sums.most;
    }
    if (tally->count == SW_MAX_TALLIED)
        sw_note_guess(world);
    else if (!sw_party_is(event->target, SW_PLAYER))
        tally->events[tally->count++] =
            (sw_tallied){*event,
                         world->imagined.guessed || moved_by_chance(world, event->actor) ||
                             moved_by_chance(world, event->target),
                         !world->now.answering};
    sw_rules_listen(event, world);
}

/* At the last checkpoint, all carried marks have been set down and none has gone off. */
static void list_marks(const sw_world *world, sw_preview *preview)
{
    preview->mark_count = 0;
    SW_EACH_OF (marker, &world->objects, SW_MONSTER)
        for (int i = 0; i < marker->mind.marks.count && preview->mark_count < SW_PREVIEW_SIZE;
             i++) {
            const sw_point at = sw_mark_tile(&marker->mind.marks, i, sw_where(world, marker));
            if (sw_is_floor(world->plan, at))
                preview->marks[preview->mark_count++] =
                    (sw_previewed_mark){marker->id, at, marker->kind->carries};
        }
}

static void note_checkpoint(void *context)
{
    const sw_lookahead *lookahead = context;
    const sw_world *world = lookahead->now;
    sw_tally *tally = lookahead->tally;
    sw_possible_tiles where;
    if (lookahead->preview)
        list_marks(world, lookahead->preview);
    tally->moves_guessed = world->imagined.guessed;
    if (world->imagined.guessed || tally->checkpoint_count == SW_MAX_CHECKPOINTS)
        return;
    sw_start_possible_tiles(&where, sw_player_at(world));
    const int to_come = sw_harm_to_come(world, &where, world->run.turn);
    tally->checkpoints[tally->checkpoint_count++] =
        (sw_checkpoint){tally->count, tally->sums.most + to_come,
                        tally->sums.lethal || to_come >= sw_player(world)->body.health};
}

sw_lookahead *sw_lookahead_new(void)
{
    sw_lookahead *lookahead = calloc(1, sizeof *lookahead);
    if (!lookahead)
        return NULL;
    lookahead->builder = sw_builder_new();
    lookahead->worlds[0] = sw_world_new(NULL, NULL, &lookahead->bus);
    lookahead->worlds[1] = sw_world_new(NULL, NULL, &lookahead->bus);
    sw_bus_subscribe(&lookahead->bus, SW_EVENT_ANY, tally_event, lookahead);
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
        sw_world_free(lookahead->worlds[i]);
    free(lookahead->route_moves);
    sw_builder_free(lookahead->builder);
    sw_bus_close(&lookahead->bus);
    free(lookahead);
}

/* What she has not seen is taken for rock. */
static void imagine_plan(sw_builder *builder, const sw_view *view)
{
    const int room = sw_room_at(view->plan, view->status.at);
    sw_builder_copy_known(builder, view->plan, view->tiles, view->rooms_seen);
    if (room != SW_NO_ROOM)
        sw_builder_decree(builder, room, view->decree);
    /* She can tell which room a monster belongs to, though she may not have seen its post. */
    for (int i = 0; i < view->thing_count; i++)
        if (view->known[i].kind->class_ == SW_MONSTER)
            sw_builder_copy_tile_room(builder, view->plan, view->known[i].mind.post);
}

static int compare_ids(const void *a, const void *b)
{
    const sw_id first = (*(const sw_thing *const *)a)->id;
    const sw_id second = (*(const sw_thing *const *)b)->id;
    return (first > second) - (first < second);
}

/* Imagined objects keep their real ids, so that the rules break ties as they will in the real
 * world. */
static void imagine_things(sw_world *world, const sw_view *view, int distance)
{
    const sw_thing *things[SW_OBJECT_SLOTS];
    size_t count = 0;
    for (int i = 0; i < view->thing_count; i++)
        if (!sw_is_invisible(view->things[i].kind) &&
            sw_distance(view->things[i].at, view->status.at) <= distance)
            things[count++] = &view->things[i];
    qsort(things, count, sizeof(const sw_thing *), compare_ids);
    for (size_t i = 0; i < count; i++)
        sw_restore(world, sw_known(view, things[i]), things[i]->at);
}

void sw_lookahead_start_near(sw_lookahead *lookahead, const sw_view *view, int distance)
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
    memcpy(world->progress.fights, view->fights, sizeof view->fights);
    imagine_things(world, view, sw_max(distance, 0));
    sw_refresh_traits(world);
    for (int i = 0; i < SW_USUAL_MOVES; i++)
        lookahead->forecasts[i].possible = false;
    memcpy(lookahead->lit, view->lit, sizeof view->lit);
    lookahead->all_known = view->status.developer;
    lookahead->depth = 0;
    lookahead->revision = view->revision;
}

void sw_lookahead_start(sw_lookahead *lookahead, const sw_view *view)
{
    sw_lookahead_start_near(lookahead, view, SW_GRID_SIZE);
}

const sw_world *sw_imagined_world(const sw_view *view)
{
    if (view->lookahead->revision != view->revision)
        sw_lookahead_start(view->lookahead, view);
    return view->lookahead->worlds[0];
}

/* What she really sees is known only for the first turn. */
static const bool *light_of(const sw_lookahead *lookahead)
{
    return lookahead->depth == 0 && !lookahead->all_known ? lookahead->lit : NULL;
}

static bool is_refused(const sw_lookahead *lookahead, sw_command command)
{
    sw_world *latest = lookahead->worlds[lookahead->depth];
    latest->imagined.lit = light_of(lookahead);
    const bool refused = sw_is_over(latest) || sw_refusal(latest, command) != SW_SAY_NOTHING;
    latest->imagined.lit = NULL;
    return refused;
}

/* Copies the latest world into the next, to play a turn on. NULL if there is no memory. */
static sw_world *next_world(sw_lookahead *lookahead)
{
    sw_world **next = &lookahead->worlds[lookahead->depth + 1];
    if (!*next)
        *next = sw_world_new(NULL, NULL, NULL);
    if (!*next)
        return NULL;
    sw_world_copy(*next, lookahead->worlds[lookahead->depth]);
    (*next)->imagined = (sw_imagining){.lit = light_of(lookahead)};
    return *next;
}

const sw_world *sw_lookahead_before(sw_lookahead *lookahead)
{
    sw_world *world = next_world(lookahead); /* never NULL: worlds[1] always exists */
    sw_note_warnings(world);
    return world;
}

static sw_tally *tally_for(sw_lookahead *lookahead, sw_luck luck)
{
    if (luck == SW_BY_SCRIPT)
        return &lookahead->scripted;
    return luck == SW_AT_BEST ? &lookahead->best : &lookahead->worst;
}

static bool play(sw_lookahead *lookahead, sw_command command, sw_imagining how)
{
    const sw_world *latest = lookahead->worlds[lookahead->depth];
    if (!lookahead->revision || lookahead->depth == SW_MAX_LOOKAHEAD ||
        latest->imagined.is_last_turn || is_refused(lookahead, command))
        return false;
    sw_world *world = lookahead->now = next_world(lookahead);
    if (!world)
        return false;
    how.lit = light_of(lookahead);
    how.script = &lookahead->script;
    how.context = lookahead;
    world->imagined = how;
    sw_tally *tally = lookahead->tally = tally_for(lookahead, how.luck);
    tally->sums = (sw_forecast){.possible = true};
    tally->stand = sw_player_at(latest);
    tally->own_harm = tally->count = tally->checkpoint_count = 0;
    sw_play_turn(world, command);
    tally->sums.favour = world->run.favour - latest->run.favour;
    tally->landing_guessed = world->imagined.landing_guessed;
    tally->sums.unknown |= tally->landing_guessed;
    tally->sums.at = sw_player_at(world);
    return true;
}

bool sw_lookahead_try(sw_lookahead *lookahead, sw_command command, sw_luck luck,
                      bool with_checkpoints)
{
    return play(lookahead, command,
                (sw_imagining){.luck = luck,
                               .is_last_turn = true,
                               .at_checkpoint = with_checkpoints ? note_checkpoint : NULL});
}

static sw_forecast push(sw_lookahead *lookahead, sw_command command, bool is_last_turn)
{
    if (!play(lookahead, command, (sw_imagining){SW_AT_WORST, .is_last_turn = is_last_turn}))
        return (sw_forecast){0};
    lookahead->depth++;
    return lookahead->worst.sums;
}

sw_forecast sw_lookahead_push(sw_lookahead *lookahead, sw_command command)
{
    return push(lookahead, command, false);
}

sw_forecast sw_lookahead_push_last(sw_lookahead *lookahead, sw_command command)
{
    return push(lookahead, command, true);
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
