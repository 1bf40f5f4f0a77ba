#include "rules/verbs.h"

/* Returns how much `stat` really rose. */
static int raise_stat(int *stat, int amount)
{
    const int gain = sw_clamp(amount, 0, SW_MAX_STAT - *stat);
    *stat += gain;
    return gain;
}

/* Keeps what it takes in `ailment`, for a cure to give back. Returns how much that was. */
static int sap_stat(int *stat, int *ailment, int amount, int least)
{
    const int loss = raise_stat(ailment, sw_min(amount, *stat - least));
    *stat -= loss;
    return loss;
}

static void report(sw_doing d, sw_event_type type, int amount)
{
    if (amount > 0)
        sw_publish(d.world, type, NULL, d.subject, amount);
}

void sw_heal(sw_doing d)
{
    report(d, SW_EVENT_HEALED, raise_stat(&d.subject->body.health, d.amount));
}

void sw_strengthen(sw_doing d)
{
    report(d, SW_EVENT_STRENGTHENED, raise_stat(&d.subject->body.strength, d.amount));
}

void sw_quicken(sw_doing d)
{
    report(d, SW_EVENT_QUICKENED, raise_stat(&d.subject->body.speed, d.amount));
}

void sw_toughen(sw_doing d)
{
    report(d, SW_EVENT_TOUGHENED, raise_stat(&d.subject->body.limit, d.amount));
}

void sw_poison(sw_doing d)
{
    sw_body *body = &d.subject->body;
    body->poison = sw_max(body->poison, d.amount);
    report(d, SW_EVENT_POISONED, body->poison);
}

void sw_weaken(sw_doing d)
{
    sw_body *body = &d.subject->body;
    report(d, SW_EVENT_WEAKENED, sap_stat(&body->strength, &body->weakness, d.amount, 1));
}

void sw_slow(sw_doing d)
{
    sw_body *body = &d.subject->body;
    report(d, SW_EVENT_SLOWED, sap_stat(&body->speed, &body->lethargy, d.amount, 0));
}

void sw_cure(sw_doing d)
{
    sw_body *body = &d.subject->body;
    raise_stat(&body->strength, body->weakness);
    raise_stat(&body->speed, body->lethargy);
    body->poison = body->weakness = body->lethargy = 0;
    sw_publish(d.world, SW_EVENT_CURED, NULL, d.subject, 0);
}
