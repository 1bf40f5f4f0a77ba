#include "rules/stakes.h"

sw_fight *sw_fight_of(const sw_world *world, const sw_object *object)
{
    return object->fight_id ? (sw_fight *)&world->progress.fights[object->fight_id - 1] : NULL;
}

/* Only a kind's own trait counts, since the stakes are added up when the fight is made. */
bool sw_is_at_stake(const sw_world *world, const sw_object *object)
{
    const sw_fight *fight = sw_fight_of(world, object);
    return (sw_is_etude(world->plan) || (fight && fight->stage != SW_FIGHT_CLEARED)) &&
           sw_kind_has(object->kind, SW_STAKE);
}

void sw_lose_stake(sw_world *world, sw_object *object)
{
    if (!sw_is_at_stake(world, object))
        return;
    sw_fight *fight = sw_fight_of(world, object);
    if (fight) {
        fight->stakes_lost++;
        fight->at_stake = sw_max(0, fight->at_stake - object->kind->worth);
    }
    if (sw_is_etude(world->plan) && !sw_is_imagined(world) && !sw_is_over(world))
        world->run.ending = SW_FORFEITED;
    sw_publish(world, SW_EVENT_STAKE_LOST, sw_player(world), object, 0);
}
