#include "rules/combat.h"

#include "dungeon/traits.h"
#include "rules/death.h"
#include "rules/dice.h"
#include "rules/edicts.h"
#include "rules/falls.h"

int sw_hit_chance(int attacker_speed, int defender_speed, bool cornered)
{
    const int cases = (attacker_speed + 1) * (defender_speed + 1);
    const int hits = sw_ways_to_hit(attacker_speed, defender_speed);
    return cornered || hits == cases ? 100 : sw_clamp((100 * hits + cases / 2) / cases, 1, 99);
}

static void anger(sw_world *world, sw_object *monster)
{
    if (!sw_is(monster, SW_MONSTER) || monster->mind.angry || sw_has(world, monster, SW_ALLY))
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
        strength = sw_min(strength, sw_turn_notes_of(world, attacker)->blow);
        if (strength == 0)
            return;
    }
    if (defender->mind.cornered || sw_roll_to_hit(world, attacker, defender) ||
        sw_has(world, defender, SW_BLADE_PROOF)) {
        sw_hit(world, attacker, defender,
               sw_roll_against(world, defender, (sw_range){1, strength}));
        return;
    }
    sw_publish(world, SW_EVENT_MISSED, attacker, defender, 0);
    anger(world, defender);
}

/* Notes that she has been hurt in every fight that is on. True if that is new to any of them. */
static bool spoil_fights(sw_world *world)
{
    bool spoilt = false;
    for (int room = 0; room < world->plan->room_count; room++) {
        sw_fight *fight = &world->progress.fights[room];
        spoilt |= fight->stage == SW_FIGHT_ON && !fight->hurt;
        fight->hurt |= fight->stage == SW_FIGHT_ON;
    }
    return spoilt;
}

void sw_take_health(sw_world *world, sw_object *victim, int amount)
{
    world->progress.visit.hurt |= sw_is(victim, SW_PLAYER);
    if (sw_is(victim, SW_PLAYER) && spoil_fights(world) && amount < victim->body.health)
        sw_lower_health_limit(world);
    victim->mind.hurt = sw_is(victim, SW_MONSTER);
    world->progress.visit.bloodied |= victim->mind.hurt;
    victim->body.health = sw_max(0, victim->body.health - amount);
    if (victim->body.health > 0 && sw_has(world, victim, SW_PEACEFUL))
        anger(world, victim);
}

void sw_wound(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim,
              int amount)
{
    if (sw_counts_falls(victim)) {
        sw_take_fall(world, how, by, victim);
        return;
    }
    sw_publish(world, how, by, victim, amount);
    sw_take_health(world, victim, amount);
}

void sw_harm(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim, int amount)
{
    sw_wound(world, how, by, victim, amount);
    if (victim->body.health == 0)
        sw_bring_down(world, how, sw_party_of(by), victim);
}
