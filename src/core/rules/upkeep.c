#include "rules/upkeep.h"

#include "dungeon/sight.h"
#include "dungeon/traits.h"
#include "rules/combat.h"
#include "rules/edicts.h"
#include "rules/stakes.h"
#include "rules/verbs_of_body.h"
#include "rules/wind.h"

/* A timer starts when she first sees its object. */
static void run_timer(sw_world *world, sw_object *object)
{
    object->ticking = object->ticking || sw_is_lit(world, sw_where(world, object));
    if (!object->ticking || --object->timer > 0)
        return;
    if (sw_is(object, SW_LOOT))
        sw_publish(world, SW_EVENT_BURNT, object, NULL, 0);
    sw_lose_stake(world, object);
    sw_use_up(world, object);
}

void sw_run_timers(sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects)
        if (object->timer && !sw_is(object, SW_PLAYER))
            run_timer(world, object);
}

static void drain(sw_world *world, sw_object *creature)
{
    creature->body.poison--;
    sw_harm(world, SW_EVENT_DRAINED, NULL, creature, 1);
    if (creature->body.health > 0 && creature->body.poison == 0)
        sw_publish(world, SW_EVENT_RECOVERED, NULL, creature, 0);
}

static void drain_or_heal(sw_world *world, sw_object *creature)
{
    sw_body *body = &creature->body;
    if (body->poison > 0) {
        if (sw_turn_notes_of(world, creature)->poisoned || !sw_is(creature, SW_PLAYER))
            drain(world, creature);
    } else if (body->health >= body->limit || sw_recovery_of(world, creature) == 0 ||
               sw_wind_now(world) != SW_WIND_SOFT) {
        creature->rested = 0;
    } else if (++creature->rested >= sw_recovery_of(world, creature)) {
        creature->rested = 0;
        body->health++;
    }
}
void sw_apply_poison_and_healing(sw_world *world)
{
    SW_EACH_OBJECT (object, &world->objects)
        if (sw_is_fighter(object) && !sw_is_over(world))
            drain_or_heal(world, object);
}

void sw_advance_wind(sw_world *world)
{
    sw_object *her = sw_player(world);
    if (sw_wind_has_just_risen(world))
        sw_publish(world, SW_EVENT_WIND_ROSE, NULL, her, -sw_turns_into_gale(world));
    if (sw_wind_now(world) != SW_WIND_GALE)
        return;
    /* The gale angers every monster but allies and the blade-proof. An angry monster never
     * flinches, so a blade-proof one could then never be beaten. */
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        monster->mind.angry =
            !sw_has(world, monster, SW_BLADE_PROOF) && !sw_has(world, monster, SW_ALLY);
    if (sw_turns_into_gale(world) == 0)
        sw_publish(world, SW_EVENT_GALE, NULL, her, 0);
    else if (sw_gust_falls_on(world, world->run.turn))
        sw_harm(world, SW_EVENT_BUFFETED, NULL, her, 1);
}

void sw_rest_on_stairs(sw_world *world, int health)
{
    sw_object *her = sw_player(world);
    if (her->body.weakness || her->body.lethargy)
        sw_publish(world, SW_EVENT_CURSE_LIFTED, NULL, her, 0);
    sw_lift_curses(&her->body);
    sw_mend((sw_verb_call){world, her, .amount = health});
}
