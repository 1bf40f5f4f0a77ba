/* Exploring, travelling and resting: ordinary commands, chosen one at a time from the view alone.
 */
#ifndef SOFTWIND_JOURNEY_H
#define SOFTWIND_JOURNEY_H

#include "softwind/command.h"
#include "softwind/view.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The sort of a journey. It has nothing to do with a level's errand, which is in sw_status. */
typedef enum sw_errand {
    SW_EXPLORE, /* to the nearest loose item, or edge of what she has seen */
    SW_TRAVEL,  /* to a point */
    SW_TO_WAY_DOWN,
    SW_REST, /* until healed */
    SW_RUN,  /* in a direction and round the bends of a hall, until there is a choice to make */
} sw_errand;

typedef struct sw_goal {
    sw_errand errand;
    sw_point to;
    sw_direction direction;
} sw_goal;

/* Reads "explore", "rest", "run east", "travel" to the way down, or "travel X Y". Other words give
 * false and no error, since they may be a command. */
bool sw_goal_parse(const char *text, sw_goal *goal, sw_errors *errors);

/* The next step or wait on the best way to a goal, however dangerous the company. It crosses spikes
 * only where it must, and only while they are down. It may bump a monster in the way, or a goal
 * that she cannot enter. False if she is there, or knows no way. */
bool sw_view_route(const sw_view *view, sw_goal goal, sw_command *command);

enum { SW_JOURNEY_COMPANY = 32 };

/* Start it as {.goal = goal}. The rest is the library's. */
typedef struct sw_journey {
    sw_goal goal;
    int steps;
    sw_id company[SW_JOURNEY_COMPANY]; /* the monsters in sight at the start */
    int health, keys, chests_known;    /* before the latest step */
    sw_id chest;                       /* that exploring has turned aside for, or 0 */
} sw_journey;

/* Gives the next command, which the caller submits before asking again; or ends the journey, with
 * `*why` a sentence for the player or "". It ends for a new monster, sudden harm, any harm at low
 * Health, an announcement, marks or a step that is not safe, and after 500 steps at most. Exploring
 * also ends beside a chest that she could open, and before a step with no known way back; a new
 * journey goes on from there. `*why` lasts until the next call, or until the game is freed. */
bool sw_journey_next(sw_journey *journey, const sw_view *view, sw_command *command,
                     const char **why);

/* The most turns that resting would take to heal her if the wind stayed soft. 0 if it would not. */
int sw_view_rest_turns(const sw_view *view);

/* Whether the latest command left her suddenly harmed, on a mark, or in sight of a hostile monster
 * that she did not see as one before it. A frontend should then drop keys that were typed ahead. */
bool sw_view_has_new_danger(const sw_view *view);

#ifdef __cplusplus
}
#endif

#endif
