/* The two ways of joining rooms. layout.c places the rooms for both. */
#ifndef SW_LEVELS_GENERATORS_H
#define SW_LEVELS_GENERATORS_H

#include "base/random.h"
#include "dungeon/builder.h"
#include "dungeon/placed_shape.h"

typedef enum sw_joint {
    SW_APART,   /* the rooms need no way between them, and have none */
    SW_JOINED,  /* there is a way, by the thresholds given */
    SW_BLOCKED, /* there must be a way, but a shape has something where its door would be */
} sw_joint;

typedef struct sw_joiner {
    int gap; /* the tiles between two rooms that are joined */
    /* `wanted` says whether the layout would like these two to be joined. */
    sw_joint (*join)(const sw_placed_shape *a, const sw_placed_shape *b, bool wanted,
                     sw_point thresholds[2], sw_random *random);
    /* Digs the way between a link's thresholds. Its rooms are in the plan. */
    void (*dig)(sw_builder *builder, sw_link link);
} sw_joiner;

/* Rooms wall to wall, with a door between every two neighbours. */
extern const sw_joiner sw_chambers;

/* Separate rooms, joined by short bent halls. */
extern const sw_joiner sw_halls;

#endif
