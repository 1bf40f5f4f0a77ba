/* Blind moves: the flinch, and what a monster may back into. After any of them it may be gone. */
#ifndef SW_RULES_FLINCH_H
#define SW_RULES_FLINCH_H

#include "rules/move.h"

/* One tile, without looking. */
sw_entry_result sw_push_or_shove(sw_world *world, sw_object *monster, sw_point to);

/* Up to so many in a line, until something stops it or brings it down. Returns how the first went.
 */
sw_entry_result sw_push_tiles(sw_world *world, sw_object *monster, sw_direction way, int tiles);

/* The tile that a monster tries first, if she stands at `her` having stepped `way`. */
sw_point sw_flinch_tile(const sw_world *world, const sw_object *monster, sw_point her,
                        sw_direction way);

/* If she has just stepped toward the monster, it tries that tile. Returns whether that was its
 * move. */
bool sw_flinch_blindly(sw_world *world, sw_object *monster);

/* To the same distance on her other side. Returns whether that was its move. */
bool sw_vault(sw_world *world, sw_object *monster);

#endif
