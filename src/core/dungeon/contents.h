/* The contents map, object -> tile: the only record of where anything is. It also keeps the index
 * from a tile back to what is on it. */
#ifndef SW_DUNGEON_CONTENTS_H
#define SW_DUNGEON_CONTENTS_H

#include "dungeon/object.h"

typedef struct sw_placement {
    uint16_t tile_plus_one; /* 0 is nowhere */
    uint16_t below;         /* the next slot on the same tile, plus one */
    uint8_t rank;
} sw_placement;

typedef struct sw_contents {
    sw_id first_id;
    int used;                   /* placements beyond this are not initialised */
    uint16_t top[SW_GRID_SIZE]; /* each tile's first slot, plus one */
    sw_placement placements[SW_MAX_OBJECTS];
} sw_contents;

/* Empties the map, for a level whose ids start at `first_id`. */
void sw_contents_clear(sw_contents *contents, sw_id first_id);

/* Puts `id` on a tile, taking it off any other. A tile's contents are in order of rank and then of
 * id, whatever the order in which they came. */
void sw_contents_put(sw_contents *contents, sw_id id, sw_point at, int rank);
void sw_contents_lift(sw_contents *contents, sw_id id);

/* A point off the grid if `id` is on no tile. */
sw_point sw_contents_where(const sw_contents *contents, sw_id id);

/* These return 0 when there is no more. */
sw_id sw_contents_first(const sw_contents *contents, sw_point at);
sw_id sw_contents_next(const sw_contents *contents, sw_id id);

#endif
