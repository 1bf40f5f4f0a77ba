/* Melee attacks, and damage from any source. */
#ifndef SW_RULES_COMBAT_H
#define SW_RULES_COMBAT_H

#include "dungeon/world.h"

void sw_attack(sw_world *world, sw_object *attacker, sw_object *defender);

/* Applies the damage of an attack that has hit. */
void sw_hit(sw_world *world, sw_object *attacker, sw_object *defender, int damage);

/* How often an attack hits, in percent. Only a sure hit is 100, and only a sure miss 0. */
int sw_hit_chance(int attacker_speed, int defender_speed, bool cornered);

/* Lowers Health with no event for the harm. A victim at 0 is left for the caller to bring down. */
void sw_take_health(sw_world *world, sw_object *victim, int amount);

/* The same, but it publishes `how`. */
void sw_wound(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim,
              int amount);

/* The same, but a monster that dies is gone at once. `by` may be NULL. */
void sw_harm(sw_world *world, sw_event_type how, const sw_object *by, sw_object *victim,
             int amount);

#endif
