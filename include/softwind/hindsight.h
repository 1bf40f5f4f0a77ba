/* After a death: other moves in her last turns that would have saved her. */
#ifndef SOFTWIND_HINDSIGHT_H
#define SOFTWIND_HINDSIGHT_H

#include "softwind/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The recent past of one game. */
typedef struct sw_hindsight sw_hindsight;

/* How far back it looks, and how long she must outlive the fatal turn. */
enum { SW_HINDSIGHT_TURNS = 5, SW_HINDSIGHT_MARGIN = 3 };

/* Starts from the game as it is now. NULL if there is no memory. The caller frees any other result,
 * before the game's content. */
sw_hindsight *sw_hindsight_new(const sw_game *game);
void sw_hindsight_free(sw_hindsight *hindsight);

/* Call it after each command that is done. */
void sw_hindsight_note(sw_hindsight *hindsight, const sw_game *game, sw_command command);

typedef struct sw_saving_moves {
    int turns_searched;    /* 0 if she is not dead, or gave up, or no turn was noted */
    int turns_back;        /* the moves replace this many of her last; 0 if none were found */
    sw_command instead_of; /* what she did in place of the first */
    int count;
    sw_command moves[SW_HINDSIGHT_TURNS + SW_HINDSIGHT_MARGIN];
} sw_saving_moves;

/* Finds moves that start as late as they can. Each is chosen from what the view would have shown,
 * and its forecast is not lethal. Played in the real game they leave her alive SW_HINDSIGHT_MARGIN
 * turns after her death, with a move to make and no fatal poison; or else take her down the stairs.
 * The search has a fixed limit, so finding none is not a proof that there were none. */
sw_saving_moves sw_hindsight_search(const sw_hindsight *hindsight);

/* The game as it was before her last `turns` commands, without listeners. NULL if that is further
 * back than it remembers, or there is no memory. The caller frees any other result. */
sw_game *sw_hindsight_rewind(const sw_hindsight *hindsight, int turns);

#ifdef __cplusplus
}
#endif

#endif
