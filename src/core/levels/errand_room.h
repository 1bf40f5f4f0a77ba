/* Chooses a generated level's errand, and puts its creatures where it can be done. */
#ifndef SW_LEVELS_ERRAND_ROOM_H
#define SW_LEVELS_ERRAND_ROOM_H

#include "levels/populator.h"

/* The errand at a depth, or NULL. It depends on the seed and the depth alone. One that the seed
 * chooses is never that of the level above or below, if data has another. */
const sw_errand_kind *sw_errand_at(const sw_content *content, uint64_t seed, int depth);

/* Makes these settings name their errand, and its creature as their keeper if it is one. */
void sw_apply_errand(sw_depth *settings, const sw_errand_kind *errand);

/* One of the shapes of the level's errand, or NULL if any will do. */
const sw_room_shape *sw_choose_errand_shape(const sw_populator *s);

/* Adds the errand's creatures, once all else is in their room, at places from which a search has
 * found a way to do it. If there are none, it adds nobody, and the level is not finishable. */
void sw_add_errand(sw_populator *s);

#endif
