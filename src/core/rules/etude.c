#include "rules/etude.h"

#include "dungeon/traits.h"

void sw_start_etude(sw_world *world)
{
    sw_body *body = &sw_player(world)->body;
    if (sw_is_etude(world->plan))
        body->health = body->limit = body->strength = 1;
}

static bool is_at_goal(const sw_world *world)
{
    if (world->plan->rules.goal == SW_ETUDE_LEAVE) {
        const sw_object *way = sw_resident(world, sw_player_at(world), SW_WAY_DOWN);
        return way && way->state != SW_BARRED;
    }
    SW_EACH_OF (monster, &world->objects, SW_MONSTER)
        if (!sw_has(world, monster, SW_ALLY))
            return false;
    return true;
}

/* An imagined world lacks the monsters that she cannot see. */
void sw_judge_etude(sw_world *world)
{
    if (!sw_is_etude(world->plan) || sw_is_imagined(world) || !is_at_goal(world))
        return;
    world->run.ending = SW_TRIUMPHANT;
    sw_publish(world, SW_EVENT_SOLVED, sw_player(world), NULL, 0);
}
