/* Tells the solver whether it has met a position before. */
#ifndef SW_LEVELS_FINGERPRINT_H
#define SW_LEVELS_FINGERPRINT_H

#include "dungeon/world.h"

/* A hash of all that can change what later moves do on this level. It leaves out ids, the score and
 * whatever else only records the past, so that two ways to one position give one value. */
uint64_t sw_fingerprint(const sw_world *world);

#endif
