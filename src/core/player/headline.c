#include "player/headline.h"

#include <string.h>

/* Which party to an event a headline is about. The last two count only within her own action: a
 * monster that she moves, and anything that a tool acts on. */
typedef enum about { TARGET, ACTOR, PUSHED_ACTOR, TOOLS_ACTOR } about;

/* Most important first. A headline with no `will` phrase is never stated as certain, and one with
 * no `many` phrase names only one subject. */
static const struct headline {
    sw_event_type type;
    about about;
    sw_phrase will, may, many;
} headlines[] = {
    {SW_EVENT_ERRAND_DONE, ACTOR, SW_SAY_WILL_FINISH, .may = SW_SAY_MAY_FINISH},
    {SW_EVENT_FELLED, TARGET, SW_SAY_WILL_DOWN, .may = SW_SAY_MAY_DOWN},
    {SW_EVENT_CHANGED_DANCE, TARGET, SW_SAY_WILL_DOWN, .may = SW_SAY_MAY_DOWN},
    {SW_EVENT_KEPT_STEP, TARGET, SW_SAY_KEEPS_STEP, .may = SW_SAY_KEEPS_STEP},
    {SW_EVENT_DIED, TARGET, SW_SAY_WILL_KILL, SW_SAY_MAY_KILL, SW_SAY_WILL_KILL_MANY},
    {SW_EVENT_DOWNED, TARGET, SW_SAY_WILL_DOWN, .may = SW_SAY_MAY_DOWN},
    {SW_EVENT_RALLIED, TARGET, SW_SAY_IN_VAIN, .may = SW_SAY_IN_VAIN},
    {SW_EVENT_SPIKED, TARGET, SW_SAY_WILL_SPIKE, .may = SW_SAY_MAY_SPIKE},
    {SW_EVENT_STRUCK, TARGET, SW_SAY_WILL_HURT, .may = SW_SAY_MAY_HURT},
    {SW_EVENT_DASHED, TARGET, SW_SAY_WILL_HURT, .may = SW_SAY_MAY_HURT},
    {SW_EVENT_HARMED, TARGET, SW_SAY_WILL_HURT, .may = SW_SAY_MAY_HURT},
    {SW_EVENT_SCORCHED, TARGET, SW_SAY_WILL_HURT, .may = SW_SAY_MAY_HURT},
    {SW_EVENT_CRUSHED, TARGET, SW_SAY_WILL_HURT, .may = SW_SAY_MAY_HURT},
    {SW_EVENT_HIT, TARGET, SW_SAY_WILL_HIT, .may = SW_SAY_MAY_HIT},
    {SW_EVENT_SETTLED, ACTOR, SW_SAY_WILL_SETTLE, .may = SW_SAY_MAY_SETTLE},
    /* She cannot see all of a gate's levers, nor which way it wants them. */
    {SW_EVENT_GATE_OPENED, ACTOR, .may = SW_SAY_MAY_OPEN},
    {SW_EVENT_PULLED, TARGET, SW_SAY_WILL_THROW, .may = SW_SAY_MAY_THROW},
    {SW_EVENT_FREED, TARGET, SW_SAY_WILL_THROW, .may = SW_SAY_MAY_THROW},
    {SW_EVENT_THROWN, TARGET, SW_SAY_WILL_THROW, .may = SW_SAY_MAY_THROW},
    {SW_EVENT_MOVED, PUSHED_ACTOR, SW_SAY_WILL_PUSH, SW_SAY_MAY_PUSH, SW_SAY_WILL_PUSH_MANY},
    {SW_EVENT_STUNNED, TARGET, SW_SAY_WILL_STUN, SW_SAY_MAY_STUN, SW_SAY_WILL_STUN_MANY},
    {SW_EVENT_DISARMED, TARGET, SW_SAY_DELAYS, SW_SAY_DELAYS, SW_SAY_DELAYS_MANY},
    {SW_EVENT_RUSHED, TARGET, SW_SAY_HASTENS, .may = SW_SAY_HASTENS},
    {SW_EVENT_CREATED, TOOLS_ACTOR, SW_SAY_WILL_PLACE, .may = SW_SAY_MAY_PLACE},
    {SW_EVENT_ANGERED, TOOLS_ACTOR, SW_SAY_PROVOKES, .may = SW_SAY_PROVOKES},
    {SW_EVENT_HASTENED, TOOLS_ACTOR, SW_SAY_SKIPS_BEAT, .may = SW_SAY_SKIPS_BEAT},
    {SW_EVENT_HUSHED, TOOLS_ACTOR, SW_SAY_DELAYS, SW_SAY_DELAYS, SW_SAY_DELAYS_MANY},
    {SW_EVENT_CORNERED, ACTOR, SW_SAY_WILL_CORNER, .may = SW_SAY_MAY_CORNER},
};

/* The subject of the headline in this event, or nobody if it does not apply. Allies are left out,
 * since they are reported as lost stakes, but not those of an errand. */
static sw_party subject_of(const sw_outcomes *o, const sw_tallied *tallied,
                           const struct headline *headline)
{
    const sw_event *event = &tallied->event;
    const sw_party subject = headline->about == TARGET ? event->target : event->actor;
    if (event->type != headline->type ||
        (sw_kind_has(subject.kind, SW_ALLY) && !subject.kind->gait))
        return (sw_party){0};
    if (headline->about == PUSHED_ACTOR && (!tallied->by_her || subject.kind->class_ != SW_MONSTER))
        return (sw_party){0};
    if (headline->about == TOOLS_ACTOR && (!tallied->by_her || o->command.type != SW_COMMAND_USE))
        return (sw_party){0};
    return subject;
}

/* The place of the first event that gives this headline about this object, or -1. */
static int find(const sw_outcomes *o, const sw_tally *tally, const struct headline *headline,
                sw_id id)
{
    for (int i = 0; i < tally->count; i++)
        if (subject_of(o, &tally->events[i], headline).id == id)
            return i;
    return -1;
}

/* The pane is narrow, so a "pink slime" is a "slime". */
static void say(const sw_outcomes *o, sw_text *out, sw_phrase phrase, const sw_kind *kind,
                int count)
{
    const char *space = strrchr(kind->name, ' ');
    sw_fill(out, sw_say(o->content, phrase),
            (sw_blanks){.target = kind, .amount = count, .text = space ? space + 1 : kind->name});
}

/* Returns whether there was anything to say. */
static bool say_what_will_happen(const sw_outcomes *o, const struct headline *headline,
                                 sw_text *out)
{
    const sw_kind *kind = NULL;
    int count = 0;
    for (int i = 0; headline->will && i < o->worst->count; i++) {
        const sw_party subject = subject_of(o, &o->worst->events[i], headline);
        if (subject.id && find(o, o->worst, headline, subject.id) == i && sw_is_sure(o, i)) {
            kind = subject.kind;
            count++;
        }
    }
    if (kind)
        say(o, out, count > 1 && headline->many ? headline->many : headline->will, kind, count);
    return kind != NULL;
}

static sw_party last_subject(const sw_outcomes *o, const sw_tally *tally,
                             const struct headline *headline)
{
    sw_party subject = {0};
    for (int i = tally->count - 1; i >= 0 && !subject.id; i--)
        subject = subject_of(o, &tally->events[i], headline);
    return subject;
}

/* The chance of the headline in percent, found by playing the turn once for each way in which the
 * dice can fall. Returns 0 if there are too many ways, or if the dice make no difference. */
static int odds_of(const sw_outcomes *o, sw_lookahead *lookahead, const struct headline *headline,
                   sw_id id)
{
    enum { MOST_WAYS = 300 };
    sw_dice_script *script = &lookahead->script;
    int64_t chance = 0;
    int ways = 0;
    int successes = 0;
    *script = (sw_dice_script){0};
    do {
        sw_dice_script_rewind(script);
        if (++ways > MOST_WAYS || !sw_lookahead_try(lookahead, o->command, SW_BY_SCRIPT, false) ||
            script->too_long)
            return 0;
        if (find(o, &lookahead->scripted, headline, id) >= 0) {
            chance += script->chance;
            successes++;
        }
    } while (sw_dice_script_advance(script));
    return successes == 0 || successes == ways
               ? 0
               : sw_clamp((int)((100 * chance + SW_CERTAIN / 2) / SW_CERTAIN), 1, 99);
}

/* Returns the odds. */
static int write_headline(const sw_outcomes *o, sw_lookahead *lookahead, sw_text *out)
{
    for (const struct headline *headline = headlines; headline < headlines + SW_COUNT(headlines);
         headline++) {
        if (say_what_will_happen(o, headline, out))
            return 0;
        sw_party subject = last_subject(o, o->best, headline);
        subject = subject.id ? subject : last_subject(o, o->worst, headline);
        if (!subject.id)
            continue;
        say(o, out, headline->may, subject.kind, 1);
        const int odds = o->best == o->worst ? 0 : odds_of(o, lookahead, headline, subject.id);
        if (odds)
            sw_text_printf(out, " %d%%", odds);
        return odds;
    }
    return 0;
}

static sw_phrase phrase_for_losing(const sw_kind *stake)
{
    if (stake->class_ == SW_MONSTER)
        return sw_kind_has(stake, SW_ALLY) ? SW_SAY_LOSES_ALLY : SW_SAY_LOSES_RUNAWAY;
    return stake->class_ == SW_DECOR ? SW_SAY_LOSES_DECOR : SW_SAY_LOSES_LOOT;
}

/* Her best luck may lose more stakes than her worst, so this reports whichever loses more. */
static int write_loss(const sw_outcomes *o, sw_text *out)
{
    const sw_tally *tally = o->best->sums.loses > o->worst->sums.loses ? o->best : o->worst;
    const sw_kind *stake = NULL;
    bool sure = tally == o->worst;
    for (int i = 0; i < tally->count; i++) {
        if (tally->events[i].event.type != SW_EVENT_STAKE_LOST)
            continue;
        stake = tally->events[i].event.target.kind;
        sure = sure && sw_is_sure(o, i);
    }
    if (!stake)
        return tally->sums.loses;
    if (tally->sums.loses > 1)
        say(o, out, sure ? SW_SAY_LOSES_MANY : SW_SAY_MAY_LOSE_MANY, stake, tally->sums.loses);
    else
        say(o, out, sure ? phrase_for_losing(stake) : SW_SAY_MAY_LOSE, stake, 1);
    return tally->sums.loses;
}

void sw_write_effect(const sw_outcomes *outcomes, sw_lookahead *lookahead, sw_forecast *forecast)
{
    sw_text effect = sw_text_in(forecast->effect, sizeof forecast->effect);
    sw_text loss = sw_text_in(forecast->loss, sizeof forecast->loss);
    forecast->loses = write_loss(outcomes, &loss);
    forecast->odds = write_headline(outcomes, lookahead, &effect);
    sw_text_printf(&effect, "%s%s", effect.length && loss.length ? "; " : "", forecast->loss);
}
