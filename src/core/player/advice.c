#include "softwind/advice.h"

#include <limits.h>

#include "player/forecast.h"
#include "player/lookahead.h"

/* Weights for ranking leaps. One point of harm to her outweighs a kill. */
enum { PER_HARM = 100, PER_KILL = 50, PER_DAMAGE = 2, ANY_EFFECT = 1 };

static int leap_score(const sw_forecast *leap)
{
    return -PER_HARM * leap->most + PER_KILL * leap->kills + PER_DAMAGE * leap->damage +
           (*leap->effect ? ANY_EFFECT : 0);
}

bool sw_view_best_leap(const sw_view *view, sw_direction *direction)
{
    bool found = false;
    int best = 0;
    for (sw_direction way = 0; way <= SW_WEST; way++) {
        const sw_forecast leap =
            sw_view_forecast(view, (sw_command){.type = SW_COMMAND_LEAP, .direction = way});
        const int score = leap_score(&leap);
        if (leap.possible && (!found || score > best)) {
            found = true;
            best = score;
            *direction = way;
        }
    }
    return found;
}

/* Ranks moves by what she risks: 0 is safe, and any chance of death outweighs any wound. The
 * forecasts of steps, leaps and the wait are cached, so those are had whole. */
static int risk_of(const sw_view *view, sw_command command)
{
    enum { PER_DEGREE_OF_DEATH = 1 << 24 };
    const sw_forecast forecast = command.type == SW_COMMAND_USE ? sw_forecast_harm(view, command)
                                                                : sw_view_forecast(view, command);
    if (!forecast.possible)
        return INT_MAX;
    return PER_DEGREE_OF_DEATH * (forecast.lethal + forecast.fatal) +
           (forecast.fatal ? 0 : 2 * forecast.most + forecast.unknown);
}

static int least_risk_of_moving(const sw_view *view)
{
    int least = risk_of(view, (sw_command){.type = SW_COMMAND_WAIT});
    for (sw_direction way = 0; way <= SW_WEST && least > 0; way++)
        least =
            sw_min(least, sw_min(risk_of(view, (sw_command){SW_COMMAND_STEP, .direction = way}),
                                 risk_of(view, (sw_command){SW_COMMAND_LEAP, .direction = way})));
    return least;
}

typedef struct candidate {
    sw_command use;
    int risk;
} candidate;

/* A tool wins a tie with what would be used up, since its charges come back. */
static void consider(const sw_view *view, sw_command use, candidate *best)
{
    const int risk = risk_of(view, use);
    if (risk < best->risk ||
        (risk == best->risk && best->use.kind && !best->use.kind->slot && use.kind->slot))
        *best = (candidate){use, risk};
}

bool sw_view_next_use(const sw_view *view, const sw_kind *item, int *place, sw_command *use)
{
    *use = (sw_command){SW_COMMAND_USE, .kind = item};
    if (!sw_kind_is_aimed(item))
        return (*place)++ == 0;
    const sw_class wanted = sw_effect_subject(&item->effect);
    while (*place >= 0 && *place < view->thing_count) {
        const sw_thing *thing = &view->things[(*place)++];
        use->at = thing->at;
        if (thing->lit && thing->kind->class_ == wanted)
            return true;
    }
    return false;
}

bool sw_view_safest_use(const sw_view *view, sw_command *use)
{
    candidate best = {.risk = least_risk_of_moving(view)};
    sw_command next;
    if (best.risk == 0 || view->status.fate != SW_PLAYING)
        return false;
    SW_EACH_CARRIED (kind, view->content, &view->run)
        for (int place = 0; sw_view_next_use(view, kind, &place, &next);)
            consider(view, next, &best);
    if (best.use.kind)
        *use = best.use;
    return best.use.kind != NULL;
}

/* She stands still for one turn while she chooses, so it costs what waiting does. */
sw_forecast sw_view_forecast_choice(const sw_view *view)
{
    return sw_view_forecast(view, (sw_command){.type = SW_COMMAND_WAIT});
}
