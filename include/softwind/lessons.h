/* What a frontend does for a level whose rooms set tasks, such as the learning level. */
#ifndef SOFTWIND_LESSONS_H
#define SOFTWIND_LESSONS_H

#include "softwind/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Whether a gate still waits for the task of the room that she is in. */
bool sw_game_has_task(const sw_game *game);

/* Tells the game what only the frontend knows: SW_EVENT_LOOKED or SW_EVENT_PREVIEWED. If that was
 * her task the gate opens, and it returns true; the view then changes as after a command, though no
 * turn has passed. It does nothing outside practice. */
bool sw_game_report(sw_game *game, sw_event_type type);

/* Opens the gate of any task in hand, and takes her into the next lesson. The steps through its
 * door take their turns. False outside practice, or if there is no task and no lesson to go on to.
 */
bool sw_game_skip_task(sw_game *game);

#ifdef __cplusplus
}
#endif

#endif
