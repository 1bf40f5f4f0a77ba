/* Moves that a monster makes without looking: flinches, pushes and vaults. Any of them may kill and
 * remove it. */
#ifndef SW_RULES_FLINCH_H
#define SW_RULES_FLINCH_H

#include "rules/move.h"

/* Pushes a monster one tile. One that shoves first pushes any monster in its way. */
sw_entry_result sw_push_or_shove(sw_world *world, sw_object *monster, sw_point to);

/* Pushes a monster up to `tiles` in a line, until something stops it or brings it down. Returns the
 * result of the first push. */
sw_entry_result sw_push_tiles(sw_world *world, sw_object *monster, sw_direction way, int tiles);

/* The tile that a monster tries first, if she stands at `her` having stepped `way`. */
sw_point sw_flinch_tile(const sw_world *world, const sw_object *monster, sw_point her,
                        sw_direction way);

/* Makes the monster flinch as if from a step along `heading`. Returns whether that used its move.
 */
bool sw_flinch(sw_world *world, sw_object *monster, sw_direction heading);

/* The same, if she has just stepped toward it or, if it is smitten, away from it. */
bool sw_flinch_blindly(sw_world *world, sw_object *monster);

/* The monster jumps to the same distance on her other side. Returns whether that used its move. */
bool sw_vault(sw_world *world, sw_object *monster);

#endif
