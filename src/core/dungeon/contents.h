/* The contents map, object -> tile: the only record of where anything is. It also keeps the index
 * from a tile back to what is on it. Objects are named by their slots in sw_objects. */
#ifndef SW_DUNGEON_CONTENTS_H
#define SW_DUNGEON_CONTENTS_H

#include "dungeon/object.h"

enum { SW_NOBODY = -1 };

typedef struct sw_placement {
    int16_t tile;  /* its number on the grid, or -1 for nowhere */
    int16_t below; /* the next slot on the same tile, plus one; or 0 */
    uint8_t layer;
} sw_placement;

/* All zero is empty. */
typedef struct sw_contents {
    int used;                  /* placements beyond this are not initialised */
    int first_tile, end_tile;  /* the tiles outside this range have always been empty */
    int16_t top[SW_GRID_SIZE]; /* each tile's first slot, plus one; or 0 */
    sw_placement placements[SW_OBJECT_SLOTS];
} sw_contents;

void sw_contents_clear(sw_contents *contents);

/* `to` must be initialised, since only the tiles that either has used are copied. */
void sw_contents_copy(sw_contents *to, const sw_contents *from);

/* Puts an object on a tile, taking it off any other. A tile's contents are in order of layer and
 * then of slot, whatever the order in which they came. */
void sw_contents_put(sw_contents *contents, int slot, sw_point at, int layer);
void sw_contents_lift(sw_contents *contents, int slot);

/* A point off the grid if the object is on no tile. */
static inline sw_point sw_contents_where(const sw_contents *contents, int slot)
{
    return sw_grid_point(slot < contents->used ? contents->placements[slot].tile : -1);
}

/* These return SW_NOBODY when there is no more. */
static inline int sw_contents_first(const sw_contents *contents, sw_point at)
{
    return sw_on_grid(at) ? contents->top[sw_grid_index(at)] - 1 : SW_NOBODY;
}

static inline int sw_contents_next(const sw_contents *contents, int slot)
{
    return contents->placements[slot].below - 1;
}

#endif
