/* When a journey must stop. route.c chooses its steps. */
#include "softwind/journey.h"

#include "dungeon/arbiter.h"
#include "player/knowledge.h"
#include "player/running.h"
#include "rules/spikes.h"
#include "softwind/forecast.h"

enum { MOST_STEPS = 500 };

static bool is_company(const sw_journey *journey, sw_id id)
{
    for (int i = 0; i < SW_JOURNEY_COMPANY; i++)
        if (journey->company[i] == id)
            return true;
    return false;
}

static void note_company(sw_journey *journey, const sw_view *view)
{
    int count = 0;
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++)
        if (thing->kind->class_ == SW_MONSTER && count < SW_JOURNEY_COMPANY)
            journey->company[count++] = thing->id;
}

/* Each of these shows on the screen, and needs no sentence. */
static bool is_interrupted(const sw_journey *journey, const sw_view *view)
{
    for (const sw_thing *thing = view->things; thing < view->things + view->thing_count; thing++)
        if (thing->kind->class_ == SW_MONSTER &&
            (thing->count == 0 || !is_company(journey, thing->id)))
            return true;
    for (int i = view->crawl.count - 1; i >= 0 && view->crawl.lines[i].fresh; i--)
        if (view->crawl.lines[i].tone == SW_TONE_ANNOUNCEMENT)
            return true;
    return view->hurt || journey->steps >= MOST_STEPS;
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
        if (thing->kind->class_ == SW_CHEST &&
            (thing->state == SW_RESTING ? view->status.keys > 0 : thing->state != SW_EMPTY))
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
        return status->body.health < status->body.limit ? SW_SAY_TOO_WINDY : SW_SAY_RESTED;
    }
}

static bool bumps(const sw_view *view, sw_command command)
{
    const sw_thing *thing = sw_view_thing_at(view, sw_step(view->status.at, command.direction), 0);
    return command.type == SW_COMMAND_STEP && thing &&
           sw_arbitrate(thing->kind->class_, SW_AS_PLAYER).verdict == SW_REFUSE;
}

/* The route has already judged spikes that are down to be worth it, and poison cannot be dodged. */
static bool is_safe_enough(const sw_view *view, sw_command command)
{
    const sw_forecast forecast = sw_view_forecast(view, command);
    const sw_thing *thing;
    int allowed = view->status.body.poison > 0 || view->status.wind == SW_WIND_GALE;
    for (int i = 0; command.type == SW_COMMAND_STEP &&
                    (thing = sw_view_thing_at(view, forecast.at, i)) != NULL;
         i++)
        if (thing->kind->class_ == SW_SPIKES)
            allowed += sw_spike_damage(SW_RESTING).high;
    return forecast.possible && !forecast.lethal && forecast.most <= allowed;
}

bool sw_journey_next(sw_journey *journey, const sw_view *view, sw_command *command,
                     const char **why)
{
    *why = "";
    if (journey->steps == 0)
        note_company(journey, view);
    if (view->status.fate != SW_PLAYING || (journey->steps > 0 && is_interrupted(journey, view)))
        return false;
    const bool running = journey->goal.errand == SW_RUN && journey->steps > 0;
    if (running && !sw_run_on(view, &journey->goal.direction))
        return false;
    if (!sw_view_route(view, journey->goal, command)) {
        *why = sw_say(view->content, why_no_route(journey, view));
        return false;
    }
    if (bumps(view, *command)) {
        const bool there = journey->goal.errand == SW_TRAVEL &&
                           sw_distance(view->status.at, journey->goal.to) == 1;
        *why = there ? "" : sw_say(view->content, SW_SAY_IN_THE_WAY);
        return false;
    }
    if (!is_safe_enough(view, *command)) {
        *why = sw_say(view->content, SW_SAY_NOT_SAFE);
        return false;
    }
    journey->steps++;
    return true;
}
