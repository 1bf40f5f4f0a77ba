#include "rules/fight.h"

#include "rules/effect.h"

enum { INITIATIVE = 2 };

static bool lands(sw_world *world, const sw_object *attacker, const sw_object *defender)
{
    if (defender->mind.cornered)
        return true;
    const int thrust = sw_roll(&world->run.dice, 0, attacker->body.speed);
    const int dodge = sw_roll(&world->run.dice, 0, defender->body.speed);
    return thrust + INITIATIVE >= dodge;
}

int sw_hit_chance(int attacker_speed, int defender_speed, bool cornered)
{
    const int cases = (attacker_speed + 1) * (defender_speed + 1);
    int hits = 0;
    for (int thrust = 0; thrust <= attacker_speed; thrust++)
        hits += sw_min(thrust + INITIATIVE, defender_speed) + 1;
    return cornered || hits == cases ? 100 : sw_clamp((100 * hits + cases / 2) / cases, 1, 99);
}

static void anger(sw_world *world, sw_object *monster)
{
    if (monster->mind.angry)
        return;
    monster->mind.angry = true;
    if (monster->kind->ring > 1)
        sw_publish(world, SW_EVENT_ANGERED, monster, NULL, 0);
}

void sw_attack(sw_world *world, sw_object *attacker, sw_object *defender)
{
    const bool hit = lands(world, attacker, defender);
    if (hit)
        sw_harm(world, SW_EVENT_HIT, attacker, defender,
                sw_roll(&world->run.dice, 1, attacker->body.strength));
    else
        sw_publish(world, SW_EVENT_MISSED, attacker, defender, 0);
    if (!defender->kind || sw_is_over(world))
        return;
    if (hit)
        sw_apply(world, &attacker->kind->effect, defender);
    if (sw_is(defender, SW_MONSTER))
        anger(world, defender);
}

static void die(sw_world *world, const sw_object *by, sw_object *victim)
{
    sw_publish(world, SW_EVENT_DIED, by, victim, 0);
    if (sw_is(victim, SW_PLAYER)) {
        world->run.ending = by ? SW_KILLED : SW_DRAINED;
        world->run.killer = by ? by->kind : NULL;
        return;
    }
    const sw_object *dropped =
        victim->holds ? sw_spawn(world, victim->holds, sw_where(world, victim)) : NULL;
    if (dropped)
        sw_publish(world, SW_EVENT_DROPPED, victim, dropped, 0);
    sw_remove(world, victim);
}

void sw_harm(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim, int amount)
{
    sw_publish(world, how, by, victim, amount);
    world->visit.hurt |= sw_is(victim, SW_PLAYER);
    victim->body.health = sw_max(0, victim->body.health - amount);
    if (victim->body.health == 0)
        die(world, by, victim);
}

static void drain(sw_world *world, sw_object *creature)
{
    creature->body.poison--;
    sw_harm(world, SW_EVENT_DRAINED, NULL, creature, 1);
    if (creature->body.health > 0 && creature->body.poison == 0)
        sw_publish(world, SW_EVENT_RECOVERED, NULL, creature, 0);
}

void sw_pass_time(sw_world *world, sw_object *creature)
{
    sw_body *body = &creature->body;
    if (body->poison > 0) {
        drain(world, creature);
    } else if (body->health >= body->limit || creature->kind->recovery == 0) {
        creature->rested = 0;
    } else if (++creature->rested >= creature->kind->recovery) {
        creature->rested = 0;
        body->health++;
    }
}
