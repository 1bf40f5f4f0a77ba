/* The definition of sw_lookahead: imagined worlds, and a tally of what one turn in them did. */
#ifndef SW_PLAYER_LOOKAHEAD_H
#define SW_PLAYER_LOOKAHEAD_H

#include "dungeon/builder.h"
#include "player/knowledge.h"
#include "rules/dice.h"
#include "softwind/preview.h"

enum { SW_MAX_TALLIED = 256, SW_MAX_CHECKPOINTS = 64 };

typedef struct sw_tallied {
    sw_event event;
    bool guessed; /* it depends on something that she does not know */
    bool by_her;  /* it happened within her own action */
} sw_tallied;

/* A moment of an imagined turn, before anything in it had been guessed. */
typedef struct sw_checkpoint {
    int events; /* how many had been tallied by then */
    int most;   /* harm so far, and the most that could still come */
    bool lethal;
} sw_checkpoint;

typedef struct sw_tally {
    sw_forecast sums;
    sw_point stand;       /* where her own action leaves her */
    bool landing_guessed; /* `stand` is only a guess */
    bool moves_guessed;   /* so is some move that she could otherwise foresee */
    int own_harm;         /* within her own action */
    int count, checkpoint_count;
    sw_tallied events[SW_MAX_TALLIED]; /* leaves out events whose target is the player */
    sw_checkpoint checkpoints[SW_MAX_CHECKPOINTS];
} sw_tally;

/* The wait, the four steps and the four leaps. */
enum { SW_USUAL_MOVES = 1 + 2 * SW_DIRECTIONS };

struct sw_lookahead {
    sw_forecast forecasts[SW_USUAL_MOVES]; /* a cache; an entry is valid if it is `possible` */
    uint64_t revision;                     /* of the view that it started from, or 0 */
    sw_builder *builder;
    sw_bus bus;
    bool lit[SW_GRID_SIZE];                 /* as the view had it */
    bool all_known;                         /* it is a developer's view */
    sw_tally worst, best, scripted;         /* the latest turn at each luck */
    sw_tally *tally;                        /* the one being filled in */
    sw_dice_script script;                  /* for SW_BY_SCRIPT */
    sw_preview *preview;                    /* if not NULL, sw_lookahead_try fills in its marks */
    sw_world *now;                          /* the world that is being played */
    sw_world *worlds[SW_MAX_LOOKAHEAD + 1]; /* after the first two, made when first needed */
    void *route_moves;                      /* the router keeps its scratch memory here; or NULL */
    int depth;
    char why[SW_SENTENCE_SIZE]; /* why a journey ended; kept here to outlive the journey */
    uint64_t warned;            /* the revision at which she was told of a one-way step, or 0 */
};

/* The world as the view shows it now. It lasts until the next command that is done. */
const sw_world *sw_imagined_world(const sw_view *view);

/* Plays a turn on a copy of the latest world, and tallies it. False if it cannot be played. */
bool sw_lookahead_try(sw_lookahead *lookahead, sw_command command, sw_luck luck,
                      bool with_checkpoints);

/* The first world as a turn starts, with its warnings noted. It lasts until the next try. */
const sw_world *sw_lookahead_before(sw_lookahead *lookahead);

#endif
