#include "rules/effect.h"

#include "rules/dice.h"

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

static void cure(sw_body *body)
{
    raise_stat(&body->strength, body->weakness);
    raise_stat(&body->speed, body->lethargy);
    body->poison = body->weakness = body->lethargy = 0;
}

static void release(sw_world *world, const sw_kind *kind, sw_point at)
{
    const sw_object *released = sw_spawn(world, kind, at);
    if (released)
        sw_publish(world, SW_EVENT_APPEARED, released, NULL, 0);
}

static void report(sw_world *world, sw_event_type type, const sw_object *creature, int amount)
{
    if (amount > 0)
        sw_publish(world, type, NULL, creature, amount);
}

static void do_deed(sw_world *world, const sw_deed *deed, sw_object *creature)
{
    sw_body *body = &creature->body;
    const bool ails = deed->verb == SW_POISON || deed->verb == SW_WEAKEN || deed->verb == SW_SLOW;
    const int amount = (ails ? sw_roll_against : sw_roll_for)(world, creature, deed->amount);
    switch (deed->verb) {
    case SW_HEAL:
        report(world, SW_EVENT_HEALED, creature, raise_stat(&body->health, amount));
        break;
    case SW_STRENGTHEN:
        report(world, SW_EVENT_STRENGTHENED, creature, raise_stat(&body->strength, amount));
        break;
    case SW_QUICKEN:
        report(world, SW_EVENT_QUICKENED, creature, raise_stat(&body->speed, amount));
        break;
    case SW_POISON:
        body->poison = sw_max(body->poison, amount);
        report(world, SW_EVENT_POISONED, creature, body->poison);
        break;
    case SW_WEAKEN:
        report(world, SW_EVENT_WEAKENED, creature,
               sap_stat(&body->strength, &body->weakness, amount, 1));
        break;
    case SW_SLOW:
        report(world, SW_EVENT_SLOWED, creature,
               sap_stat(&body->speed, &body->lethargy, amount, 0));
        break;
    case SW_CURE:
        cure(body);
        sw_publish(world, SW_EVENT_CURED, NULL, creature, 0);
        break;
    case SW_RELEASE:
        release(world, deed->kind, sw_where(world, creature));
        break;
    case SW_VERBS:
        break;
    }
}

void sw_apply(sw_world *world, const sw_effect *effect, sw_object *creature)
{
    for (int i = 0; i < effect->count; i++)
        do_deed(world, &effect->deeds[i], creature);
}

bool sw_is_of_use(const sw_effect *effect, const sw_object *creature)
{
    const sw_body *body = &creature->body;
    for (int i = 0; i < effect->count; i++)
        if (effect->deeds[i].verb != SW_CURE)
            return true;
    return body->poison || body->weakness || body->lethargy;
}
