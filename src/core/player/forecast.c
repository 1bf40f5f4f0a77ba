/* The forecast of a move's cost: the harm up to the last certain checkpoint of the imagined turn,
 * plus every threat that remains at that point. */
#include "player/forecast.h"

#include "player/headline.h"
#include "player/risk.h"
#include "rules/spikes.h"

static bool moves_her_from(const sw_effect *effect, int first_step)
{
    for (int i = first_step; i < effect->count; i++)
        if (sw_verb_rows[effect->steps[i].verb].moves_her)
            return true;
    return false;
}

/* Whether her action goes on to move her after something that may turn out either way. */
static bool may_end_anywhere(const sw_outcomes *o, const sw_world *before, sw_command command)
{
    if (command.type == SW_COMMAND_USE)
        return o->worst->landing_guessed || moves_her_from(&command.kind->effect, 1) ||
               !sw_same_point(o->worst->stand, o->best->stand);
    return moves_her_from(&sw_player(before)->kind->effect, 0);
}

/* If even her own action is uncertain, every threat that she saw must be counted. */
static void bound_from_start(const sw_outcomes *o, const sw_view *view, sw_command command,
                             sw_forecast *forecast)
{
    const sw_world *before = sw_lookahead_before(view->lookahead);
    const bool slides_blind =
        o->worst->landing_guessed || !sw_same_point(o->worst->stand, o->best->stand);
    int harm = o->worst->own_harm;
    sw_possible_tiles where;
    if (may_end_anywhere(o, before, command)) {
        forecast->unknown = forecast->lethal = true;
        return;
    }
    sw_start_possible_tiles(&where, slides_blind ? view->status.at : o->worst->stand);
    if (slides_blind) {
        sw_extend_possible_tiles(&where, before, command.direction,
                                 1 + (command.type == SW_COMMAND_LEAP));
        harm = sw_max(harm, sw_spike_damage(SW_RAISED).high); /* a slide ends on the first spikes */
        forecast->unknown = true;
    }
    harm += sw_harm_to_come(before, &where, view->status.turn + 1);
    forecast->most = slides_blind ? forecast->most : harm;
    forecast->lethal |= harm >= view->status.body.health;
}

/* Any closed chest may be the strongest mimic that there is. */
static int harm_of_mimic(const sw_outcomes *o)
{
    const sw_kind *kind;
    bool bumps_chest = false;
    int harm = 0;
    for (int i = 0; i < o->worst->count; i++)
        bumps_chest |= o->worst->events[i].event.type == SW_EVENT_UNLOCKED ||
                       o->worst->events[i].event.type == SW_EVENT_LOCKED_OUT;
    for (int i = 0; bumps_chest && (kind = sw_content_kind(o->content, i)) != NULL; i++)
        if (kind->class_ == SW_MONSTER && kind->temperament->disguise)
            harm = sw_max(harm, kind->strength);
    return harm;
}

static void write_cost(const sw_content *content, sw_forecast *forecast)
{
    sw_text out = sw_text_in(forecast->cost, sizeof forecast->cost);
    if (forecast->most > forecast->least)
        sw_text_printf(&out, "%d-", forecast->least);
    if (forecast->most)
        sw_text_printf(&out, "%d%s", forecast->most, forecast->unknown ? " + " : "");
    if (forecast->unknown || !forecast->most)
        sw_text_add(&out, sw_say(content, forecast->unknown ? SW_SAY_UNKNOWN : SW_SAY_SAFE));
}

static sw_forecast bound_harm(const sw_outcomes *o, const sw_view *view, sw_command command)
{
    const int sure = o->sure_checkpoints;
    sw_forecast forecast = o->worst->sums;
    if (sure > 0) {
        forecast.most = o->worst->checkpoints[sure - 1].most;
        forecast.lethal = o->worst->checkpoints[sure - 1].lethal;
    } else {
        bound_from_start(o, view, command, &forecast);
    }
    const int mimic = harm_of_mimic(o);
    forecast.lethal |= mimic && forecast.most + mimic >= view->status.body.health;
    forecast.least = sw_min(forecast.most, sw_min(o->worst->sums.most, o->best->sums.most));
    forecast.fatal = forecast.lethal && o->best->sums.lethal &&
                     forecast.least >= view->status.body.health + o->best->sums.heals;
    return forecast;
}

sw_forecast sw_forecast_harm(const sw_view *view, sw_command command)
{
    sw_outcomes o;
    return sw_imagine_outcomes(view, command, &o) ? bound_harm(&o, view, command)
                                                  : (sw_forecast){0};
}

static sw_forecast compute_forecast(const sw_view *view, sw_command command)
{
    sw_outcomes o;
    if (!sw_imagine_outcomes(view, command, &o))
        return (sw_forecast){0};
    sw_forecast forecast = bound_harm(&o, view, command);
    sw_write_effect(&o, view->lookahead, &forecast);
    write_cost(view->content, &forecast);
    return forecast;
}

/* The usual moves' forecasts are cached, since each is needed for every redraw and again when the
 * move is submitted. Returns NULL for any other command. */
static sw_forecast *cache_slot(sw_lookahead *lookahead, sw_command command)
{
    if (command.type == SW_COMMAND_WAIT)
        return lookahead->forecasts;
    if ((command.type != SW_COMMAND_STEP && command.type != SW_COMMAND_LEAP) ||
        (unsigned)command.direction >= SW_DIRECTIONS)
        return NULL;
    return lookahead->forecasts + 1 + command.direction +
           (command.type == SW_COMMAND_LEAP ? SW_DIRECTIONS : 0);
}

sw_forecast sw_view_forecast(const sw_view *view, sw_command command)
{
    sw_imagined_world(view);
    sw_forecast *kept = cache_slot(view->lookahead, command);
    if (kept && !kept->possible)
        *kept = compute_forecast(view, command);
    return kept ? *kept : compute_forecast(view, command);
}
