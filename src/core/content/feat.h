/* A feat: some bounds on what she has done, which must all hold after one command. */
#ifndef SW_CONTENT_FEAT_H
#define SW_CONTENT_FEAT_H

#include "content/kind.h"

typedef enum sw_measure {
    SW_MEASURE_TURNS, /* turns that passed */
    SW_MEASURE_HARM,  /* Health that she lost */
    SW_MEASURE_WAITS,
    SW_MEASURE_LEAPS,
    SW_MEASURE_USES,  /* of tools and other items */
    SW_MEASURE_STABS, /* monsters killed by her blade */
    SW_MEASURE_KILLS, /* that earned Favour; the next seven are sorts of these */
    SW_MEASURE_PIT_KILLS,
    SW_MEASURE_SPIKE_KILLS,
    SW_MEASURE_MARK_KILLS,
    SW_MEASURE_FIRE_KILLS,
    SW_MEASURE_CRUSH_KILLS, /* by something that fell */
    SW_MEASURE_WALL_KILLS,  /* of a monster that backed into a wall */
    SW_MEASURE_ITEM_KILLS,  /* by a tool, regalia or a push */
    SW_MEASURE_FLINCHES,    /* in her sight */
    SW_MEASURE_COLLISIONS,  /* of one monster with another, in her sight */
    SW_MEASURE_MISSES,      /* marks in her sight that struck nothing */
    SW_MEASURE_ROOMS,       /* cleared */
    SW_MEASURE_STAKES_KEPT, /* in cleared rooms */
    SW_MEASURE_STAKES_LOST,
    SW_MEASURE_FAVOUR, /* earned */
    SW_MEASURE_PURCHASES,
    SW_MEASURE_PRIZES,
    SW_MEASURE_GUSTS, /* of the gale that hurt her */
    SW_MEASURE_DESCENTS,
    SW_MEASURE_WINS,
    SW_MEASURES
} sw_measure;

/* What a measure is counted over. */
typedef enum sw_span_of_play {
    SW_IN_TURN,
    SW_IN_FIGHT, /* since a fight last began or was cleared */
    SW_IN_LEVEL,
    SW_IN_RUN,
    SW_SPANS_OF_PLAY
} sw_span_of_play;

/* NULL-ended, in the order of sw_measure. */
extern const char *const sw_measure_names[];

enum { SW_MAX_FEATS = 128, SW_MAX_FEAT_BOUNDS = 4 };

typedef struct sw_feat_bound {
    sw_measure measure;
    sw_span_of_play span;
    int amount;
} sw_feat_bound;

typedef struct sw_feat_bounds {
    sw_feat_bound items[SW_MAX_FEAT_BOUNDS];
    int count;
} sw_feat_bounds;

typedef struct sw_feat {
    sw_word id;
    const sw_section *origin;
    const char *name, *says;
    sw_feat_bounds at_least, at_most;
    const sw_kind *princess; /* or NULL for any */
    int edicts;              /* the fewest that must be in force */
} sw_feat;

#endif
