#include "rules/wind.h"

#include "dungeon/traits.h"
#include "rules/fight.h"

enum { TURNS_PER_GUST = 5 };

static int turns_here(const sw_world *world)
{
    return world->run.turn - world->progress.arrived;
}

/* It rises for a quarter as long as it was soft. */
static int start_of_gale(const sw_world *world)
{
    return world->plan->rules.wind + (world->plan->rules.wind + 3) / 4;
}

sw_wind sw_wind_now(const sw_world *world)
{
    if (!world->plan->rules.wind || turns_here(world) < world->plan->rules.wind)
        return SW_WIND_SOFT;
    return turns_here(world) < start_of_gale(world) ? SW_WIND_RISING : SW_WIND_GALE;
}

int sw_wind_turns_left(const sw_world *world)
{
    const int next =
        sw_wind_now(world) == SW_WIND_SOFT ? world->plan->rules.wind : start_of_gale(world);
    return sw_max(0, next - turns_here(world));
}

void sw_bring_on_gale(sw_world *world)
{
    world->progress.arrived =
        sw_min(world->progress.arrived, world->run.turn - start_of_gale(world));
}

void sw_advance_wind(sw_world *world)
{
    sw_object *her = sw_player(world);
    const int into_gale = turns_here(world) - start_of_gale(world);
    if (sw_wind_now(world) == SW_WIND_SOFT)
        return;
    if (turns_here(world) == world->plan->rules.wind)
        sw_publish(world, SW_EVENT_WIND_ROSE, NULL, her, -into_gale);
    if (into_gale < 0)
        return;
    SW_EACH_OBJECT (monster, &world->objects)
        monster->mind.angry = sw_is(monster, SW_MONSTER) && !sw_has(world, monster, SW_BLADE_PROOF);
    if (into_gale == 0)
        sw_publish(world, SW_EVENT_GALE, NULL, her, 0);
    else if (into_gale % TURNS_PER_GUST == 0)
        sw_harm(world, SW_EVENT_BUFFETED, NULL, her, 1);
}
