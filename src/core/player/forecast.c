/* One turn is imagined twice, with the worst and the best of luck. What an unseen or erratic
 * monster might upset is then taken at its worst, and said with "may". */
#include <string.h>

#include "dungeon/traits.h"
#include "player/lookahead.h"
#include "rules/counts.h"
#include "rules/flinch.h"
#include "rules/spikes.h"

typedef struct outlook {
    const sw_view *view;
    const sw_world *before;
    sw_command command;
    sw_point stand; /* where she is when the marks go off */
    const sw_tally *worst, *best;
} outlook;

static bool is_hers(sw_party party)
{
    return party.kind && party.kind->class_ == SW_PLAYER;
}

static bool minds_its_step(const outlook *o, const sw_object *monster)
{
    return !monster->mind.angry && sw_ring(o->before, monster) > 1 &&
           !sw_has(o->before, monster, SW_FLIES);
}

/* Whether something could get onto a hazard ahead of the monster that is backing into it. */
static bool may_be_taken(const outlook *o, sw_point hazard)
{
    for (int eighth = 0; eighth < 8; eighth++) {
        const sw_point beside = sw_around(hazard, eighth);
        const sw_known_tile tile = sw_view_tile(o->view, beside);
        const sw_object *rival = sw_resident(o->before, beside, SW_MONSTER);
        if ((!tile.lit && tile.type != SW_WALL) || (rival && !minds_its_step(o, rival)))
            return true;
    }
    return !sw_view_tile(o->view, hazard).lit;
}

static bool is_near_erratic(const outlook *o, sw_point at)
{
    SW_EACH_OF (monster, &o->before->objects, SW_MONSTER)
        if (sw_has(o->before, monster, SW_ERRATIC) &&
            sw_distance(sw_where(o->before, monster), at) <= 4)
            return true;
    return false;
}

static bool backs_into(const outlook *o, const sw_object *monster, sw_point hazard)
{
    const sw_point at = sw_where(o->before, monster);
    const int distance = sw_distance(at, o->stand);
    return minds_its_step(o, monster) && !sw_has(o->before, monster, SW_ERRATIC) &&
           distance < sw_ring(o->before, monster) &&
           distance < sw_distance(at, o->view->status.at) &&
           sw_same_point(sw_flinch_tile(o->before, monster, o->stand, o->command.direction),
                         hazard);
}

/* Whether this event of the worst case will really happen to its monster. */
static bool is_certain(const outlook *o, const sw_event *event, const sw_object *monster)
{
    if (is_hers(event->actor))
        return true;
    if (event->type == SW_EVENT_CORNERED || event->actor.kind == NULL ||
        sw_is_creature(event->actor.kind))
        return !is_near_erratic(o, sw_where(o->before, monster));
    return backs_into(o, monster, event->at) && !may_be_taken(o, event->at);
}

static const sw_event *find(const sw_tally *tally, sw_event_type type, sw_id actor, sw_id target)
{
    for (const sw_event *event = tally->events; event < tally->events + tally->count; event++)
        if (event->type == type && (!actor || event->actor.id == actor) &&
            (!target || event->target.id == target))
            return event;
    return NULL;
}

/* Whoever else is about may change how far she is dragged, and there may be a lever that she has
 * not seen. */
static int harm_of_deed(const outlook *o, const sw_object *marker)
{
    const int spike = sw_spike_damage(SW_RAISED).high;
    const sw_object *underfoot = sw_resident(o->before, o->stand, SW_SPIKES);
    const bool held =
        underfoot && (underfoot->state == SW_HELD || find(o->worst, SW_EVENT_PULLED, 0, 0));
    int harm = held && marker->kind->at_zero.count ? spike : 0;
    for (const sw_effect_step *step = marker->kind->at_zero.steps;
         step < marker->kind->at_zero.steps + marker->kind->at_zero.count; step++)
        for (int i = 0;
             step->verb == SW_REEL && sw_marks_cover(marker, o->stand) && i <= step->amount.high;
             i++)
            harm += sw_resident(o->before, sw_stride(o->stand, marker->mind.marks.facing, -i),
                                SW_SPIKES)
                        ? 2 * spike
                        : 0;
    return harm;
}

static bool borders_the_unseen(const outlook *o, sw_point at)
{
    for (sw_direction way = 0; way <= SW_WEST; way++)
        if (sw_view_tile(o->view, sw_step(at, way)).type == SW_ROCK)
            return true;
    return false;
}

/* Two monsters may back into a lever that she has not seen, so that spikes sink and rise again. */
static int harm_of_unseen_lever(const outlook *o)
{
    const sw_object *underfoot = sw_resident(o->before, o->stand, SW_SPIKES);
    int flinchers = 0;
    if (!underfoot || underfoot->state != SW_RAISED ||
        sw_spikes_by_clock(underfoot, o->before->run.turn + 1) != SW_RAISED)
        return 0;
    SW_EACH_OF (monster, &o->before->objects, SW_MONSTER) {
        const sw_point at = sw_where(o->before, monster);
        flinchers += sw_is(monster, SW_MONSTER) &&
                     sw_distance(at, o->stand) < sw_ring(o->before, monster) &&
                     borders_the_unseen(o, at);
    }
    return flinchers >= 2 ? sw_spike_damage(SW_RAISED).high : 0;
}

/* What the worst case escaped only because of something that might not happen. */
static int harm_in_doubt(const outlook *o)
{
    int harm = 0;
    SW_EACH_OF (marker, &o->before->objects, SW_MONSTER) {
        if (!marker->mind.primed)
            continue;
        const sw_event *death = find(o->worst, SW_EVENT_DIED, 0, marker->id);
        const bool struck =
            find(o->worst, SW_EVENT_STRUCK, marker->id, sw_player(o->before)->id) != NULL;
        if (!struck && death && death->actor.id && is_certain(o, death, marker))
            continue;
        harm += harm_of_deed(o, marker);
        if (!struck && sw_marks_cover(marker, o->stand))
            harm += marker->kind->damage.high * (1 + sw_has(o->before, marker, SW_TWICE));
    }
    return harm;
}

/* Any chest may be the strongest mimic that there is. */
static int harm_of_mimic(const outlook *o)
{
    const sw_kind *kind;
    int harm = 0;
    if (!o->worst->sums.unknown || find(o->worst, SW_EVENT_SEARCHED, 0, 0))
        return 0;
    for (int i = 0; (kind = sw_content_kind(o->view->content, i)) != NULL; i++)
        if (kind->class_ == SW_MONSTER && kind->temperament->disguise)
            harm = sw_max(harm, kind->strength + (kind->effect.count > 0));
    return harm;
}

/* What is worth saying, most of all first. */
static const struct {
    sw_event_type type;
    sw_phrase will, may;
} headlines[] = {
    {SW_EVENT_DIED, SW_SAY_WILL_KILL, SW_SAY_MAY_KILL},
    {SW_EVENT_DOWNED, SW_SAY_WILL_DOWN, SW_SAY_MAY_DOWN},
    {SW_EVENT_RALLIED, SW_SAY_IN_VAIN, SW_SAY_IN_VAIN},
    {SW_EVENT_SPIKED, SW_SAY_WILL_SPIKE, SW_SAY_MAY_SPIKE},
    {SW_EVENT_STRUCK, SW_SAY_WILL_HURT, SW_SAY_MAY_HURT},
    {SW_EVENT_HIT, SW_SAY_WILL_HIT, SW_SAY_MAY_HIT},
    {SW_EVENT_CORNERED, SW_SAY_WILL_CORNER, SW_SAY_MAY_CORNER},
};

/* The pane is narrow, so a "pink slime" is a "slime". */
static void say(const outlook *o, sw_text *out, sw_phrase phrase, const sw_kind *kind, int count)
{
    const char *space = strrchr(kind->name, ' ');
    sw_fill(out, sw_say(o->view->content, phrase),
            (sw_blanks){.target = kind, .amount = count, .text = space ? space + 1 : kind->name});
}

/* The monster that the last of these events befalls, and how many of them there are. */
static int count_befallen(const outlook *o, bool only_certain, sw_event_type type,
                          const sw_kind **kind)
{
    const sw_tally *tally = only_certain ? o->worst : o->best;
    int count = 0;
    for (const sw_event *event = tally->events; event < tally->events + tally->count; event++) {
        const sw_object *monster =
            sw_find(o->before, type == SW_EVENT_CORNERED ? event->actor.id : event->target.id);
        if (event->type != type || !monster || !sw_is(monster, SW_MONSTER) ||
            (only_certain && !is_certain(o, event, monster)))
            continue;
        *kind = monster->kind;
        count++;
    }
    return count;
}

static void write_effect(const outlook *o, sw_text *out)
{
    const sw_kind *kind = NULL;
    for (int i = 0; i < SW_COUNT(headlines) && !kind; i++) {
        const int certain = count_befallen(o, true, headlines[i].type, &kind);
        if (certain > 1 && headlines[i].type == SW_EVENT_DIED)
            say(o, out, SW_SAY_WILL_KILL_MANY, kind, certain);
        else if (certain)
            say(o, out, headlines[i].will, kind, certain);
        else if (count_befallen(o, false, headlines[i].type, &kind))
            say(o, out, headlines[i].may, kind, 1);
    }
}

static void write_cost(const outlook *o, sw_forecast *forecast)
{
    sw_text out = sw_text_in(forecast->cost, sizeof forecast->cost);
    if (forecast->most > forecast->least)
        sw_text_printf(&out, "%d-", forecast->least);
    if (forecast->most)
        sw_text_printf(&out, "%d%s", forecast->most, forecast->unknown ? " + " : "");
    if (forecast->unknown || !forecast->most)
        sw_text_add(&out,
                    sw_say(o->view->content, forecast->unknown ? SW_SAY_UNKNOWN : SW_SAY_SAFE));
}

static sw_forecast work_out(const sw_view *view, sw_command command)
{
    sw_lookahead *lookahead = view->lookahead;
    sw_tally worst;
    if (!sw_lookahead_try(lookahead, command, SW_AT_WORST))
        return (sw_forecast){0};
    outlook o = {view,
                 lookahead->worlds[0],
                 command,
                 lookahead->tally.stand,
                 &lookahead->tally,
                 &lookahead->tally};
    if (lookahead->now->imagined.luck_mattered) {
        worst = lookahead->tally;
        o.worst = &worst;
        sw_lookahead_try(lookahead, command, SW_AT_BEST);
    }
    sw_forecast forecast = o.worst->sums;
    const int doubt = harm_in_doubt(&o) + harm_of_unseen_lever(&o);
    const int unforeseen = doubt + harm_of_mimic(&o);
    forecast.lethal |= unforeseen && forecast.most + unforeseen >= view->status.body.health;
    forecast.least = sw_min(forecast.most, o.best->sums.most);
    forecast.most = sw_max(forecast.most + doubt, o.best->sums.most);
    sw_text effect = sw_text_in(forecast.effect, sizeof forecast.effect);
    write_effect(&o, &effect);
    write_cost(&o, &forecast);
    return forecast;
}

/* Each is asked for to draw it, again to redraw it, and again to vet the move itself. */
static sw_forecast *place_to_keep(sw_lookahead *lookahead, sw_command command)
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
    sw_forecast *kept = place_to_keep(view->lookahead, command);
    if (kept && !kept->possible)
        *kept = work_out(view, command);
    return kept ? *kept : work_out(view, command);
}
