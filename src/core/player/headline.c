#include "player/headline.h"

#include <string.h>

/* Which party to an event a headline is about. */
typedef enum about { TARGET, ACTOR, PUSHED_ACTOR } about;

/* Most important first. A headline with no `will` is never sure, and one with no `many` names only
 * one. */
static const struct headline {
    sw_event_type type;
    about about;
    sw_phrase will, may, many;
} headlines[] = {
    {SW_EVENT_DIED, TARGET, SW_SAY_WILL_KILL, SW_SAY_MAY_KILL, SW_SAY_WILL_KILL_MANY},
    {SW_EVENT_DOWNED, TARGET, SW_SAY_WILL_DOWN, .may = SW_SAY_MAY_DOWN},
    {SW_EVENT_RALLIED, TARGET, SW_SAY_IN_VAIN, .may = SW_SAY_IN_VAIN},
    {SW_EVENT_SPIKED, TARGET, SW_SAY_WILL_SPIKE, .may = SW_SAY_MAY_SPIKE},
    {SW_EVENT_STRUCK, TARGET, SW_SAY_WILL_HURT, .may = SW_SAY_MAY_HURT},
    {SW_EVENT_DASHED, TARGET, SW_SAY_WILL_HURT, .may = SW_SAY_MAY_HURT},
    {SW_EVENT_HIT, TARGET, SW_SAY_WILL_HIT, .may = SW_SAY_MAY_HIT},
    /* She cannot see all of a gate's levers, nor which way it wants them. */
    {SW_EVENT_GATE_OPENED, ACTOR, .may = SW_SAY_MAY_OPEN},
    {SW_EVENT_PULLED, TARGET, SW_SAY_WILL_THROW, .may = SW_SAY_MAY_THROW},
    {SW_EVENT_FREED, TARGET, SW_SAY_WILL_THROW, .may = SW_SAY_MAY_THROW},
    {SW_EVENT_THROWN, TARGET, SW_SAY_WILL_THROW, .may = SW_SAY_MAY_THROW},
    {SW_EVENT_MOVED, PUSHED_ACTOR, SW_SAY_WILL_PUSH, SW_SAY_MAY_PUSH, SW_SAY_WILL_PUSH_MANY},
    {SW_EVENT_CORNERED, ACTOR, SW_SAY_WILL_CORNER, .may = SW_SAY_MAY_CORNER},
};

/* Whom this event gives the headline to tell of, or nobody. */
static sw_party subject_of(const sw_tallied *tallied, const struct headline *headline)
{
    const sw_event *event = &tallied->event;
    if (event->type != headline->type ||
        (headline->about == PUSHED_ACTOR &&
         (!tallied->by_her || event->actor.kind->class_ != SW_MONSTER)))
        return (sw_party){0};
    return headline->about == TARGET ? event->target : event->actor;
}

/* The place of the first event that gives this headline about this object, or -1. */
static int find(const sw_tally *tally, const struct headline *headline, sw_id id)
{
    for (int i = 0; i < tally->count; i++)
        if (subject_of(&tally->events[i], headline).id == id)
            return i;
    return -1;
}

/* Of an event at the worst of her luck. */
static bool is_sure(const sw_outlook *o, const struct headline *headline, int index, sw_id id)
{
    return headline->will != SW_SAY_NOTHING && !o->worst->events[index].guessed &&
           (index < o->agreed || (o->moves_agreed && find(o->best, headline, id) >= 0));
}

/* The pane is narrow, so a "pink slime" is a "slime". */
static void say(const sw_outlook *o, sw_text *out, sw_phrase phrase, const sw_kind *kind, int count)
{
    const char *space = strrchr(kind->name, ' ');
    sw_fill(out, sw_say(o->content, phrase),
            (sw_blanks){.target = kind, .amount = count, .text = space ? space + 1 : kind->name});
}

/* Each of these returns whether it had anything to say. */
static bool say_what_will_happen(const sw_outlook *o, const struct headline *headline, sw_text *out)
{
    const sw_kind *kind = NULL;
    int count = 0;
    for (int i = 0; i < o->worst->count; i++) {
        const sw_party subject = subject_of(&o->worst->events[i], headline);
        if (subject.id && find(o->worst, headline, subject.id) == i &&
            is_sure(o, headline, i, subject.id)) {
            kind = subject.kind;
            count++;
        }
    }
    if (kind)
        say(o, out, count > 1 && headline->many ? headline->many : headline->will, kind, count);
    return kind != NULL;
}

static bool say_what_may_happen(const sw_outlook *o, const sw_tally *tally,
                                const struct headline *headline, sw_text *out)
{
    for (int i = tally->count - 1; i >= 0; i--) {
        const sw_party subject = subject_of(&tally->events[i], headline);
        if (subject.id) {
            say(o, out, headline->may, subject.kind, 1);
            return true;
        }
    }
    return false;
}

void sw_write_headline(const sw_outlook *outlook, sw_text *out)
{
    for (const struct headline *headline = headlines; headline < headlines + SW_COUNT(headlines);
         headline++)
        if (say_what_will_happen(outlook, headline, out) ||
            say_what_may_happen(outlook, outlook->best, headline, out) ||
            say_what_may_happen(outlook, outlook->worst, headline, out))
            return;
}
