/* When a journey, or a run of keys typed ahead, must stop. route.c chooses a journey's steps. */
#include "softwind/journey.h"

#include "player/chest_stops.h"
#include "player/exploring.h"
#include "player/lookahead.h"
#include "player/route.h"
#include "player/running.h"
#include "rules/spikes.h"
#include "softwind/forecast.h"

enum { MOST_STEPS = 500 };

typedef bool thing_filter(const sw_thing *thing);

static bool is_monster(const sw_thing *thing)
{
    return sw_kind_class(thing->kind) == SW_MONSTER;
}

static bool has_marks_laid(const sw_thing *thing)
{
    return is_monster(thing) && thing->count == 0;
}

/* Stores the ids of the first `size` things that pass the filter. */
static void list_ids(const sw_view *view, thing_filter *wanted, sw_id *ids, int size)
{
    const sw_thing *thing;
    for (int i = 0, count = 0; count < size && (thing = sw_view_thing(view, i)) != NULL; i++)
        if (wanted(thing))
            ids[count++] = thing->id;
}

static bool is_listed(sw_id id, const sw_id *ids, int size)
{
    for (int i = 0; i < size; i++)
        if (ids[i] == id)
            return true;
    return false;
}

/* Whether she sees a thing that passes the filter and is not among `ids`. */
static bool sees_unlisted(const sw_view *view, thing_filter *wanted, const sw_id *ids, int size)
{
    const sw_thing *thing;
    for (int i = 0; (thing = sw_view_thing(view, i)) != NULL; i++)
        if (wanted(thing) && !is_listed(thing->id, ids, size))
            return true;
    return false;
}

bool sw_view_has_new_danger(const sw_view *view)
{
    return view->suddenly_hurt || view->met_foe || sw_view_marker(view, view->status.at, 0);
}

/* A lesson's monster is seen from its doorway, one step before the lesson is said. */
static bool is_between_lessons(const sw_view *view)
{
    return view->status.practice && view->plan->tasks[0].until &&
           sw_room_at(view->plan, view->status.at) == SW_NO_ROOM;
}

/* The screen already shows each of these causes, so the journey ends without a message. */
static bool is_interrupted(const sw_journey *journey, const sw_view *view)
{
    if (sees_unlisted(view, has_marks_laid, NULL, 0) ||
        (sees_unlisted(view, is_monster, journey->company, SW_JOURNEY_COMPANY) &&
         !is_between_lessons(view)))
        return true;
    for (int i = view->crawl.count - 1; i >= 0 && view->crawl.lines[i].fresh; i--)
        if (view->crawl.lines[i].tone == SW_TONE_ANNOUNCEMENT)
            return true;
    const sw_body *body = &view->status.body;
    const bool failing = body->health < journey->health && 4 * body->health <= body->limit;
    return view->suddenly_hurt || failing || journey->steps >= MOST_STEPS;
}

static bool knows_way_down(const sw_view *view, bool underfoot)
{
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++)
        if (thing->kind->class_ == SW_WAY_DOWN &&
            (!underfoot || sw_same_point(thing->at, view->status.at)))
            return true;
    return false;
}

static bool is_barred(const sw_view *view)
{
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++)
        if (thing->state == SW_BARRED)
            return true;
    return false;
}

static bool has_chest_to_open(const sw_view *view)
{
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++)
        if (sw_is_chest_to_open(view, thing))
            return true;
    return false;
}

static sw_phrase why_no_route(const sw_journey *journey, const sw_view *view)
{
    const sw_status *status = &view->status;
    switch (journey->goal.errand) {
    case SW_EXPLORE:
        if (has_chest_to_open(view))
            return SW_SAY_CHEST_LEFT;
        return is_barred(view) ? SW_SAY_BARRED : SW_SAY_EXPLORED;
    case SW_TRAVEL:
        return sw_same_point(status->at, journey->goal.to) ? SW_SAY_NOTHING : SW_SAY_NO_ROUTE;
    case SW_TO_WAY_DOWN:
        if (knows_way_down(view, true))
            return is_barred(view) ? SW_SAY_BARRED : SW_SAY_NOTHING;
        return knows_way_down(view, false) ? SW_SAY_NO_ROUTE : SW_SAY_WAY_DOWN_UNKNOWN;
    case SW_RUN:
        return SW_SAY_NOTHING;
    default:
        if (status->body.health >= status->body.limit)
            return SW_SAY_RESTED;
        return status->wind == SW_WIND_SOFT ? SW_SAY_NO_RECOVERY : SW_SAY_TOO_WINDY;
    }
}

static sw_walk walk_of(const sw_view *view, sw_command command)
{
    const sw_world *world = sw_imagined_world(view);
    const sw_point at = view->status.at;
    return sw_ask_walk(world, sw_walker(world, sw_player(world)), at,
                       command.type == SW_COMMAND_STEP ? sw_step(at, command.direction) : at);
}

/* Allows the harm of lowered spikes, which the route has already accepted, and of poison and the
 * gale, which cannot be dodged. */
static bool is_safe_enough(const sw_view *view, sw_command command)
{
    const sw_forecast forecast = sw_view_forecast(view, command);
    const sw_thing *thing;
    int allowed = (view->status.body.poison > 0) + (view->status.wind == SW_WIND_GALE);
    for (int i = 0; command.type == SW_COMMAND_STEP &&
                    (thing = sw_view_thing_at(view, forecast.at, i)) != NULL;
         i++)
        if (thing->kind->class_ == SW_SPIKES)
            allowed += sw_spike_damage(SW_RESTING).high;
    return forecast.possible && !forecast.lethal && forecast.most <= allowed;
}

static const char *say_about(const sw_view *view, sw_phrase phrase, const sw_kind *kind)
{
    sw_text text = sw_text_in(view->lookahead->why, sizeof view->lookahead->why);
    sw_fill_sentence(&text, sw_say(view->content, phrase), (sw_blanks){.target = kind});
    return view->lookahead->why;
}

static bool route_to(const sw_view *view, const sw_thing *thing, const sw_ways_back *back,
                     sw_command *command)
{
    return sw_route_with_way_back(view, (sw_goal){SW_TRAVEL, .to = thing->at}, back, command);
}

/* Each of these two chooses a command, or returns false and says why. */
static bool choose_route(const sw_journey *journey, const sw_view *view, sw_command *command,
                         const char **why)
{
    if (sw_view_route(view, journey->goal, command))
        return true;
    *why = sw_say_in_view(view, why_no_route(journey, view));
    return false;
}

static bool choose_exploring(sw_journey *journey, const sw_view *view, sw_command *command,
                             const char **why)
{
    const sw_world *world = sw_imagined_world(view);
    const sw_thing *chest = sw_chest_to_visit(journey, view);
    sw_ways_back back;
    const sw_ways_back *limit = sw_find_ways_back(&back, world) ? &back : NULL;
    const bool may_warn = limit && !sw_is_on_one_way_tile(world);
    if (chest && sw_distance(chest->at, view->status.at) == 1) {
        *why = say_about(view, SW_SAY_AT_CHEST, chest->kind);
        return false;
    }
    if ((chest && route_to(view, chest, limit, command)) ||
        (limit && sw_route_with_way_back(view, journey->goal, limit, command)))
        return true;
    if (choose_route(journey, view, command, why)) {
        const sw_walk walk = walk_of(view, *command);
        const sw_object *cause =
            may_warn && view->lookahead->warned != view->revision && !walk.unseen
                ? sw_one_way_cause(&back, world, view->status.at, &walk)
                : NULL;
        if (!cause)
            return true;
        view->lookahead->warned = view->revision;
        *why = say_about(view, SW_SAY_ONE_WAY, cause->kind);
        return false;
    }
    const sw_kind *obstacle = sw_what_cuts_off(view);
    if (obstacle) {
        *why = say_about(view, obstacle->lasts ? SW_SAY_CUT_OFF_FOR_NOW : SW_SAY_CUT_OFF, obstacle);
        return false;
    }
    chest = sw_nearest_chest(view);
    if (!chest || sw_distance(chest->at, view->status.at) == 1 ||
        !route_to(view, chest, limit, command))
        return false;
    *why = "";
    return true;
}

bool sw_journey_next(sw_journey *journey, const sw_view *view, sw_command *command,
                     const char **why)
{
    *why = "";
    if (journey->steps == 0)
        list_ids(view, is_monster, journey->company, SW_JOURNEY_COMPANY);
    if (view->status.fate != SW_PLAYING || (journey->steps > 0 && is_interrupted(journey, view)))
        return false;
    const bool running = journey->goal.errand == SW_RUN && journey->steps > 0;
    if (running && !sw_run_on(view, &journey->goal.direction))
        return false;
    if (journey->goal.errand == SW_EXPLORE ? !choose_exploring(journey, view, command, why)
                                           : !choose_route(journey, view, command, why))
        return false;
    const sw_walk walk = walk_of(view, *command);
    if (!walk.possible) {
        const bool there = journey->goal.errand == SW_TRAVEL &&
                           sw_distance(view->status.at, journey->goal.to) == 1;
        *why = there || !walk.step.obstacle
                   ? ""
                   : say_about(view, SW_SAY_IN_THE_WAY, walk.step.obstacle->kind);
        return false;
    }
    if (walk.unseen || !is_safe_enough(view, *command)) {
        *why = sw_say(view->content, SW_SAY_NOT_SAFE);
        return false;
    }
    journey->health = view->status.body.health;
    journey->steps++;
    return true;
}
