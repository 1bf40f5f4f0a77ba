#include "rules/wind.h"

enum { TURNS_PER_GUST = 5 };

static int turns_here(const sw_world *world)
{
    return world->run.turn - world->progress.arrived;
}

/* The wind rises for a quarter as many turns as it was soft. */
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

int sw_wind_span(const sw_world *world)
{
    const int soft = world->plan->rules.wind;
    if (sw_wind_now(world) == SW_WIND_GALE)
        return 0;
    return sw_wind_now(world) == SW_WIND_SOFT ? soft : start_of_gale(world) - soft;
}

void sw_bring_on_gale(sw_world *world)
{
    world->progress.arrived =
        sw_min(world->progress.arrived, world->run.turn - start_of_gale(world));
}

int sw_turns_into_gale(const sw_world *world)
{
    return turns_here(world) - start_of_gale(world);
}

bool sw_wind_has_just_risen(const sw_world *world)
{
    return sw_wind_now(world) != SW_WIND_SOFT && turns_here(world) == world->plan->rules.wind;
}

bool sw_gust_falls_on(const sw_world *world, int turn)
{
    const int into_gale = turn - world->progress.arrived - start_of_gale(world);
    return world->plan->rules.wind && into_gale > 0 && into_gale % TURNS_PER_GUST == 0;
}
