/* The inside of a lookahead: imagined worlds, and a tally of what one turn in them did. */
#ifndef SW_PLAYER_LOOKAHEAD_H
#define SW_PLAYER_LOOKAHEAD_H

#include "dungeon/builder.h"
#include "player/knowledge.h"
#include "softwind/forecast.h"

enum { SW_MAX_TALLIED = 48 };

typedef struct sw_tally {
    sw_forecast sums;
    sw_point stand; /* where her own action leaves her */
    bool dragged;
    sw_event events[SW_MAX_TALLIED]; /* the first so many, without the moves */
    int count;
} sw_tally;

/* The wait, the four steps and the four leaps. */
enum { SW_USUAL_MOVES = 1 + 2 * SW_DIRECTIONS };

struct sw_lookahead {
    sw_forecast forecasts[SW_USUAL_MOVES]; /* those made since it started, which are `possible` */
    uint64_t revision;                     /* of the view that it started from, or 0 */
    sw_builder *builder;
    sw_bus bus;
    sw_tally tally;
    sw_world *now;                          /* the one that is being played */
    sw_world *worlds[SW_MAX_LOOKAHEAD + 1]; /* from the second on, made when first needed */
    int depth;
};

/* The world as the view shows it now. It lasts until the next command that is done. */
const sw_world *sw_imagined_world(const sw_view *view);

/* Plays a turn on a copy of the latest world, and tallies it. False if it cannot be played. */
bool sw_lookahead_try(sw_lookahead *lookahead, sw_command command, sw_luck luck);

#endif
