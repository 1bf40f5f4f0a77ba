/* Every roll of the rules. Each says whom a high number suits, so that an imagined world can be
 * played with the best or the worst of luck instead of with dice. An etude has no dice: every
 * roll is its highest, and every blow lands. */
#ifndef SW_RULES_DICE_H
#define SW_RULES_DICE_H

#include "dungeon/world.h"

int sw_roll_for(sw_world *world, const sw_object *creature, sw_range range);
int sw_roll_against(sw_world *world, const sw_object *creature, sw_range range);

/* Each side rolls from 0 to its Speed. The attacker adds a bonus, and wins ties. */
bool sw_roll_to_hit(sw_world *world, const sw_object *attacker, const sw_object *defender);

/* Of the pairs of rolls that those two Speeds allow, how many hit. */
int sw_ways_to_hit(int attacker_speed, int defender_speed);

enum { SW_MAX_SCRIPTED = 12, SW_CERTAIN = 1 << 24 };

/* One way in which a turn's rolls can fall. Stepping through them all gives exact odds. Rolls that
 * only hurt or help her body stay at their worst. All zero is the first way. */
typedef struct sw_dice_script {
    int count, used;
    struct {
        int choice, choices;
    } rolls[SW_MAX_SCRIPTED];
    int64_t chance; /* of the rolls used so far, out of SW_CERTAIN */
    bool too_long;
} sw_dice_script;

/* Call it before each turn that the script is used for. */
void sw_dice_script_rewind(sw_dice_script *script);

/* Goes on to the next way. False if that was the last. */
bool sw_dice_script_advance(sw_dice_script *script);

#endif
