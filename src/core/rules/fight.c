#include "rules/fight.h"

#include "dungeon/traits.h"
#include "rules/death.h"
#include "rules/dice.h"

enum { INITIATIVE = 2 };

static bool lands(sw_world *world, const sw_object *attacker, const sw_object *defender)
{
    if (defender->mind.cornered)
        return true;
    const int thrust = sw_roll_for(world, attacker, (sw_range){0, attacker->body.speed});
    const int dodge = sw_roll_for(world, defender, (sw_range){0, defender->body.speed});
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
    if (!sw_is(monster, SW_MONSTER) || monster->mind.angry)
        return;
    monster->mind.angry = true;
    if (sw_ring(world, monster) > 1 || sw_has(world, monster, SW_PEACEFUL))
        sw_publish(world, SW_EVENT_ANGERED, monster, NULL, 0);
}

void sw_hit(sw_world *world, sw_object *attacker, sw_object *defender, int damage)
{
    if (sw_has(world, defender, SW_BLADE_PROOF)) {
        sw_publish(world, SW_EVENT_PARRIED, attacker, defender, 0);
        return;
    }
    sw_harm(world, SW_EVENT_HIT, attacker, defender, damage);
    if (defender->kind && !sw_is_over(world))
        anger(world, defender);
}

void sw_attack(sw_world *world, sw_object *attacker, sw_object *defender)
{
    int strength = attacker->body.strength;
    if (sw_is(attacker, SW_MONSTER)) {
        strength = sw_min(strength, sw_notes_on(world, attacker)->blow);
        if (strength == 0)
            return;
    }
    if (lands(world, attacker, defender) || sw_has(world, defender, SW_BLADE_PROOF)) {
        sw_hit(world, attacker, defender, sw_roll_for(world, attacker, (sw_range){1, strength}));
        return;
    }
    sw_publish(world, SW_EVENT_MISSED, attacker, defender, 0);
    anger(world, defender);
}

void sw_wound(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim,
              int amount)
{
    sw_publish(world, how, by, victim, amount);
    world->progress.visit.hurt |= sw_is(victim, SW_PLAYER);
    victim->mind.hurt = sw_is(victim, SW_MONSTER);
    world->progress.visit.bloodied |= victim->mind.hurt;
    victim->body.health = sw_max(0, victim->body.health - amount);
    if (victim->body.health > 0 && sw_has(world, victim, SW_PEACEFUL))
        anger(world, victim);
}

void sw_harm(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim, int amount)
{
    sw_wound(world, how, by, victim, amount);
    if (victim->body.health == 0)
        sw_bring_down(world, how, sw_party_of(by), victim);
}
