/* Chooses moves that keep her alive, from the view alone. */
#ifndef SW_PLAYER_SURVIVAL_H
#define SW_PLAYER_SURVIVAL_H

#include "player/knowledge.h"
#include "softwind/command.h"

enum { SW_MAX_SURVIVING_MOVES = 64 };

typedef struct sw_surviving_moves {
    sw_command moves[SW_MAX_SURVIVING_MOVES];
    int count;
} sw_surviving_moves;

/* Up to `most` moves whose forecast is not lethal, and after which she can outlive `turns` turns in
 * all with the worst of her luck. Those that cost least at once come first. Each imagined turn is
 * taken from `*budget`, and the search stops when that is spent. */
sw_surviving_moves sw_find_surviving_moves(const sw_view *view, int turns, int most, int *budget);

#endif
