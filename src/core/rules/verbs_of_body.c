#include "rules/verbs_of_body.h"

/* Returns how much `stat` really rose. */
static int raise_stat(int *stat, int amount)
{
    const int gain = sw_clamp(amount, 0, SW_MAX_STAT - *stat);
    *stat += gain;
    return gain;
}

/* Keeps what it takes in `ailment`, for a cure to give back. Returns how much that was. */
static int lower_stat(int *stat, int *ailment, int amount, int least)
{
    const int loss = raise_stat(ailment, sw_min(amount, *stat - least));
    *stat -= loss;
    return loss;
}

static void report(sw_verb_call call, sw_event_type type, int amount)
{
    if (amount > 0)
        sw_publish(call.world, type, NULL, call.subject, amount);
}

void sw_heal(sw_verb_call call)
{
    report(call, SW_EVENT_HEALED, raise_stat(&call.subject->body.health, call.amount));
}

void sw_mend(sw_verb_call call)
{
    call.amount = sw_min(call.amount, call.subject->body.limit - call.subject->body.health);
    sw_heal(call);
}

void sw_strengthen(sw_verb_call call)
{
    report(call, SW_EVENT_STRENGTHENED, raise_stat(&call.subject->body.strength, call.amount));
}

void sw_quicken(sw_verb_call call)
{
    report(call, SW_EVENT_QUICKENED, raise_stat(&call.subject->body.speed, call.amount));
}

void sw_toughen(sw_verb_call call)
{
    report(call, SW_EVENT_TOUGHENED, raise_stat(&call.subject->body.limit, call.amount));
}

void sw_poison(sw_verb_call call)
{
    sw_body *body = &call.subject->body;
    body->poison = sw_max(body->poison, call.amount);
    report(call, SW_EVENT_POISONED, body->poison);
}

void sw_weaken(sw_verb_call call)
{
    sw_body *body = &call.subject->body;
    report(call, SW_EVENT_WEAKENED, lower_stat(&body->strength, &body->weakness, call.amount, 1));
}

void sw_slow(sw_verb_call call)
{
    sw_body *body = &call.subject->body;
    report(call, SW_EVENT_SLOWED, lower_stat(&body->speed, &body->lethargy, call.amount, 0));
}

void sw_lift_curses(sw_body *body)
{
    raise_stat(&body->strength, body->weakness);
    raise_stat(&body->speed, body->lethargy);
    body->weakness = body->lethargy = 0;
}

void sw_cure(sw_verb_call call)
{
    sw_lift_curses(&call.subject->body);
    call.subject->body.poison = 0;
    sw_turn_notes_of(call.world, call.subject)->poisoned = false;
    sw_publish(call.world, SW_EVENT_CURED, NULL, call.subject, 0);
}
