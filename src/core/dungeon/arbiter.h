/* Asks the arbiter table, whose cells are in content/class.c. Asking changes nothing.
 * To learn where a move ends, ask dungeon/passage.h. */
#ifndef SW_DUNGEON_ARBITER_H
#define SW_DUNGEON_ARBITER_H

#include "dungeon/world.h"

static inline sw_ruling sw_arbitrate(sw_class resident, sw_column mover)
{
    return sw_classes[resident].cells[mover];
}

/* Whether one of this kind stops her from walking onto its tile. */
static inline bool sw_blocks_player(const sw_kind *kind)
{
    return sw_arbitrate(kind->class_, SW_AS_PLAYER).verdict == SW_REFUSE;
}

/* The column by which a creature moves when it looks where it is going. */
sw_column sw_walking_column(const sw_world *world, const sw_object *creature);

/* The column by which it moves when it slides, flinches or is moved by something else. */
sw_column sw_blind_column(const sw_world *world, const sw_object *creature);

/* The first resident to refuse, or NULL. */
sw_object *sw_refuser(const sw_world *world, sw_point at, sw_column mover);

/* Whether the tile is floor and all its residents accept. */
bool sw_admits(const sw_world *world, sw_point at, sw_column mover);

#endif
