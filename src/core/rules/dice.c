#include "rules/dice.h"

enum { ATTACKER_BONUS = 2 };

void sw_dice_script_rewind(sw_dice_script *script)
{
    script->used = 0;
    script->chance = SW_CERTAIN;
}

bool sw_dice_script_advance(sw_dice_script *script)
{
    for (; script->count > 0; script->count--)
        if (++script->rolls[script->count - 1].choice < script->rolls[script->count - 1].choices)
            return true;
    return false;
}

static int next_choice(sw_dice_script *script, int choices)
{
    script->too_long |= script->used == SW_MAX_SCRIPTED;
    if (script->too_long || choices == 1)
        return 0;
    if (script->used == script->count) {
        script->rolls[script->count].choice = 0;
        script->rolls[script->count++].choices = choices;
    }
    return script->rolls[script->used++].choice;
}

static int roll(sw_world *world, const sw_object *creature, bool high_suits_it, sw_range range)
{
    sw_imagining *imagined = &world->imagined;
    const bool hers = sw_is(creature, SW_PLAYER);
    if (sw_is_etude(world->plan))
        return range.high;
    if (imagined->luck == SW_BY_DICE)
        return sw_roll_range(&world->run.dice, range);
    if (imagined->luck == SW_BY_SCRIPT && !hers) {
        imagined->script->chance /= range.high - range.low + 1;
        return range.low + next_choice(imagined->script, range.high - range.low + 1);
    }
    imagined->luck_mattered |= range.low != range.high;
    return (high_suits_it == hers) == (imagined->luck == SW_AT_BEST) ? range.high : range.low;
}

int sw_roll_for(sw_world *world, const sw_object *creature, sw_range range)
{
    return roll(world, creature, true, range);
}

int sw_roll_against(sw_world *world, const sw_object *creature, sw_range range)
{
    return roll(world, creature, false, range);
}

int sw_ways_to_hit(int attacker_speed, int defender_speed)
{
    int hits = 0;
    for (int attack = 0; attack <= attacker_speed; attack++)
        hits += sw_min(attack + ATTACKER_BONUS, defender_speed) + 1;
    return hits;
}

static bool hits_by_script(sw_dice_script *script, int attacker_speed, int defender_speed)
{
    const int ways = (attacker_speed + 1) * (defender_speed + 1);
    const int hits = sw_ways_to_hit(attacker_speed, defender_speed);
    const bool hit = next_choice(script, hits < ways ? 2 : 1) == 0;
    script->chance = script->chance * (hit ? hits : ways - hits) / ways;
    return hit;
}

bool sw_roll_to_hit(sw_world *world, const sw_object *attacker, const sw_object *defender)
{
    if (sw_is_etude(world->plan))
        return true;
    if (world->imagined.luck == SW_BY_SCRIPT)
        return sw_is(defender, SW_PLAYER) ||
               hits_by_script(world->imagined.script, attacker->body.speed, defender->body.speed);
    const int attack = sw_roll_for(world, attacker, (sw_range){0, attacker->body.speed});
    const int dodge = sw_roll_for(world, defender, (sw_range){0, defender->body.speed});
    return attack + ATTACKER_BONUS >= dodge;
}
