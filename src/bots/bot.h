/* Computer players, for measuring balance. They know only what a view shows, through the public
 * headers. */
#ifndef SW_BOTS_BOT_H
#define SW_BOTS_BOT_H

#include "bots/goals.h"
#include "softwind/forecast.h"
#include "softwind/game.h"

typedef enum sw_skill {
    SW_RANDOM,
    SW_RECKLESS,
    SW_CAREFUL,
    SW_EXPERT,
    SW_RUSHER,
    SW_PLANNER, /* looks two moves ahead, and stands for a good player */
    SW_STABBER, /* prefers the blade */
    SW_SKILLS
} sw_skill;

extern const char *const sw_skill_names[SW_SKILLS];

enum { SW_RECENT_POSITIONS = 12 };

typedef struct sw_bot {
    sw_skill skill;
    sw_goals goals;
    sw_lookahead *lookahead;
    uint64_t random_state; /* separate from the game's */
    int stalled_turns;     /* turns of fighting since a monster last lost Health */
    bool attacked;         /* its last move was meant to hurt a monster */
    bool waited;
    int harm_dealt;       /* a measure of all the harm done to monsters that it knows of */
    int looping_turns;    /* grows while it retraces its steps */
    int damage_bonus;     /* added to the worth of any move that hurts a monster */
    int turns_since_fall; /* that it has spent on a keeper that only one thing can fell */
    sw_point recent_positions[SW_RECENT_POSITIONS];
} sw_bot;

/* False if there is no memory. Close it in either case. */
bool sw_bot_open(sw_bot *bot, sw_skill skill, const sw_content *content, uint64_t seed);
void sw_bot_close(sw_bot *bot);

/* Returns the bot's next command, which is already confirmed and will not be refused. */
sw_command sw_bot_choose(sw_bot *bot, const sw_view *view);

#endif
