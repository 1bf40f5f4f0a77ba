/* How an errand's creatures choose their moves. It needs no dice and no world, so that the rules
 * and the search for a solution share it. */
#ifndef SW_RULES_GAIT_H
#define SW_RULES_GAIT_H

#include "content/kind.h"

/* What a tile is to such a creature. */
typedef enum sw_footing {
    SW_BARRIER, /* wall, furniture, another creature, or outside its room */
    SW_HAZARD,  /* it enters only by flinching */
    SW_DEADLY,  /* the same, but it is sure to be brought down, and the hazard stays */
    SW_PLAIN_FLOOR,
    SW_TARGET, /* floor to which it is to be led */
} sw_footing;

typedef struct sw_figure {
    const sw_kind *kind;
    sw_point at;
    sw_direction course;
} sw_figure;

/* All that a creature reacts to. `footing` must not count the creature itself as a barrier. */
typedef struct sw_gait_scene {
    sw_point her, came_from;
    sw_direction heading; /* of her step, if she took one */
    sw_footing (*footing)(void *context, sw_point at);
    void *context;
} sw_gait_scene;

typedef enum sw_gait_result {
    SW_WALKED, /* or stayed */
    SW_FLINCHED,
    SW_TURNED_BACK, /* it lumbered into whatever is now behind it */
    SW_CAUGHT,
    SW_STRIKES,
} sw_gait_result;

/* Moves the figure to where its gait takes it this turn. */
sw_gait_result sw_follow_gait(sw_figure *figure, const sw_gait_scene *scene);

/* Whether a kind keeps to a course from turn to turn. */
static inline bool sw_keeps_course(const sw_kind *kind)
{
    return kind->gait == SW_GAIT_LUMBERS || kind->gait == SW_GAIT_DARTS;
}

/* Whether a kind that is at its ring only ever goes one way round her. */
static inline bool sw_circles_one_way(const sw_kind *kind)
{
    return kind->gait == SW_GAIT_FLINCHES;
}

/* Those that keep a ring need to see her. The others go on out of her sight. */
static inline bool sw_moves_unseen(const sw_kind *kind)
{
    return sw_keeps_course(kind) || kind->gait == SW_GAIT_CONTRARY;
}

#endif
