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

/* The rest are asked thousands of times a turn, and so are inline. */

static inline sw_placement sw_placement_of(const sw_contents *contents, sw_id id)
{
    const sw_id slot = id - contents->first_id;
    return slot < (sw_id)contents->used ? contents->placements[slot] : (sw_placement){0};
}

static inline sw_id sw_id_in_slot(const sw_contents *contents, uint16_t slot_plus_one)
{
    return slot_plus_one ? contents->first_id + slot_plus_one - 1 : 0;
}

/* A point off the grid if `id` is on no tile. */
static inline sw_point sw_contents_where(const sw_contents *contents, sw_id id)
{
    return sw_grid_point(sw_placement_of(contents, id).tile_plus_one - 1);
}

/* These return 0 when there is no more. */
static inline sw_id sw_contents_first(const sw_contents *contents, sw_point at)
{
    return sw_on_grid(at) ? sw_id_in_slot(contents, contents->top[sw_grid_index(at)]) : 0;
}

static inline sw_id sw_contents_next(const sw_contents *contents, sw_id id)
{
    return sw_id_in_slot(contents, sw_placement_of(contents, id).below);
}

#endif
