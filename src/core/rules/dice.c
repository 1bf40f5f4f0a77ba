#include "rules/dice.h"

static int roll(sw_world *world, bool high_suits_her, sw_range range)
{
    if (world->imagined.luck == SW_BY_DICE)
        return sw_roll_range(&world->run.dice, range);
    world->imagined.luck_mattered |= range.low != range.high;
    return high_suits_her == (world->imagined.luck == SW_AT_BEST) ? range.high : range.low;
}

int sw_roll_for(sw_world *world, const sw_object *creature, sw_range range)
{
    return roll(world, sw_is(creature, SW_PLAYER), range);
}

int sw_roll_against(sw_world *world, const sw_object *creature, sw_range range)
{
    return roll(world, !sw_is(creature, SW_PLAYER), range);
}
